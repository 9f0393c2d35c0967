package io.fabwatch.core.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostlistTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nid001 nid002 nid003 nid007 | nid[001-003,007]",
        "n8 n9 n10 n11               | n[8-11]",
        "n099 n100                   | n[099-100]",
        "n1 n01 n02                  | n[1,01-02]",
        "login x1c0s1b0n0 x1c0s1b0n1 | login,x1c0s1b0n[0-1]",
        "gpu-a                       | gpu-a"
      })
  void compressesAndExpands(String hosts, String hostlist) {
    assertThat(Hostlist.compress(List.of(hosts.split(" ")))).isEqualTo(hostlist);
    assertThat(Hostlist.expand(hostlist)).containsExactlyInAnyOrder(hosts.split(" "));
  }

  @Test
  void expandsSeveralDimensions() {
    assertThat(Hostlist.expand("r[1-2]n[01-02]-ib"))
        .containsExactly("r1n01-ib", "r1n02-ib", "r2n01-ib", "r2n02-ib");
  }

  @Test
  void everyHostCountsTowardsTheLimit() {
    assertThat(Hostlist.count("r[1-500]n[1-500]")).isEqualTo(Hostlist.LIMIT);
    assertThatThrownBy(() -> Hostlist.expand("r[1-500]n[1-500],login"))
        .hasMessage("it names more than 250,000 hosts");
  }

  @Test
  void aNameIsAsLongAsDnsAllows() {
    assertThat(Hostlist.expand("n".repeat(251) + "[9-10]")).hasSize(2);
    for (String hostlist :
        List.of("n".repeat(252) + "[9-10]", "[1]".repeat(254), "n".repeat(254))) {
      assertThatThrownBy(() -> Hostlist.expand(hostlist))
          .hasMessage("a name is longer than 253 characters");
    }
  }

  @Test
  void anySetSurvivesTheRoundTrip() {
    var random = new Random(7);
    for (int round = 0; round < 200; round++) {
      var hosts = new HashSet<String>();
      for (int i = 0; i < 40; i++) {
        hosts.add(
            "ab".charAt(random.nextInt(2)) + "0".repeat(random.nextInt(3)) + random.nextInt(120));
      }
      assertThat(Hostlist.expand(Hostlist.compress(hosts)))
          .containsExactlyInAnyOrderElementsOf(hosts);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "n[1-3              | unbalanced",
        "n]1                | unbalanced",
        "n[3-1]             | backwards",
        "n[a-c]             | not a number",
        "n[1-99999999999]   | more than",
        "n[1-2000]x[1-2000] | more than"
      })
  void saysWhatIsWrong(String hostlist, String cause) {
    assertThatThrownBy(() -> Hostlist.expand(hostlist)).hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource({"Orion-01.Site.org, orion-01", "10.1.2.3, 10.1.2.3", "'a,b[1]',"})
  void namesCompareWithoutCaseOrDomain(String name, String canonical) {
    assertThat(Hosts.canonical(name)).isEqualTo(canonical);
  }
}
