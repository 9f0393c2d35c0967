package io.fabwatch.core.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InventoryTest {
  private static final Instant UPGRADE = Instant.parse("2025-06-01T00:00:00Z");

  private final List<Nic> rows = new ArrayList<>();

  @Test
  void anEventGetsTheVersionOfItsOwnTime() {
    row("n1", "csv", "cxi0", UPGRADE, "shs=2.2.0");
    row("n1", "csv", "cxi0", null, "shs=2.1.3");

    assertThat(inventory().attributes("n1", "cxi0", UPGRADE.minusMillis(1)))
        .isEqualTo(Map.of("shs", "2.1.3"));
    assertThat(inventory().attributes("n1", "cxi0", UPGRADE)).isEqualTo(Map.of("shs", "2.2.0"));
  }

  @Test
  void withNoDeviceOnlyWhatAllNicsShareIsKnown() {
    row("n1", "csv", null, null, "cpu=genoa");
    row("n1", "csv", "cxi0", null, "shs=2.2.0 switch=a");
    row("n1", "csv", "cxi1", null, "shs=2.2.0 switch=b netdev=hsn1");

    assertThat(inventory().attributes("n1", null, UPGRADE))
        .containsEntry("cpu", "genoa")
        .containsEntry("shs", "2.2.0")
        .doesNotContainKey("switch");
    assertThat(inventory().attributes("n1", "hsn1", UPGRADE))
        .containsEntry("switch", "b")
        .containsEntry("cpu", "genoa");
    assertThat(inventory().switches("n1", UPGRADE)).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void sourcesMergeAndTheLaterRowThenTheHandWrittenOneWins() {
    row("n1", "topology", null, null, "switch=a group=g");
    row("n1", "csv", null, null, "switch=b nic_firmware=1");
    row("n1", "ibstat", "mlx5_0", UPGRADE, "nic_firmware=2");

    assertThat(inventory().attributes("n1", null, UPGRADE))
        .isEqualTo(Map.of("switch", "b", "group", "g", "nic_firmware", "2"));
  }

  @Test
  void otherNodesClustersAndEarlierTimesHaveNothing() {
    row("n10", "csv", null, UPGRADE, "shs=2.2.0");

    assertThat(inventory().attributes("n1", null, UPGRADE)).isEmpty();
    assertThat(new Inventories(rows).of("other").attributes("n10", null, UPGRADE)).isEmpty();
    assertThat(inventory().attributes("n10", null, UPGRADE.minusSeconds(1))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "0X4AAF2,, n1",
    "305906, nic, n1",
    "17, lid, n1",
    "17, nic, NIC 0x11",
    "::ffff:10.1.0.7,, n1",
    "10.1.0.7@o2ib,, n1",
    "0000:0000:0000:0000:0000:ffff:0a01:0007,, n1",
    "fe80::2%ib0,, n1",
    "10.9.9.9,, 10.9.9.9",
    "10.2.0.2,, n2",
    "N1.site.org,, n1",
    "n1-ib0,, n1",
    "n1-hsn2,, n1",
    "x1c0s1b0n0,, n1",
    "x1c0s1b0n0h1,, n1",
    "nid000042,, n1",
    "stranger,, stranger"
  })
  void resolvesAPeerByAnyAddressOrAlias(String named, String type, String node) {
    row(
        "n1",
        "csv",
        "cxi0",
        null,
        "nic_address=0x4aaf2 lid=16,17 ip=10.1.0.7 gid=fe80:0:0:0:0:0:0:0002 xname=x1c0s1b0n0 nid=42");
    row("n2", "csv", "cxi0", null, "nic_address=0x4aaf3 alias=10.2.0.2");

    assertThat(
            inventory()
                .peer(
                    named,
                    event(null, type == null ? Map.of() : Map.of("peer_type", type), UPGRADE)))
        .map(Peer::name)
        .contains(node);
  }

  @Test
  void anAddressThatMovedResolvesAsOfTheEvent() {
    row("n1", "csv", null, null, "ip=10.1.0.7");
    row("n1", "csv", null, UPGRADE, "ip=10.1.0.8");
    row("n2", "csv", null, UPGRADE, "ip=10.1.0.7");

    assertThat(
            Stream.of(UPGRADE.minusSeconds(1), UPGRADE)
                .map(
                    time ->
                        inventory()
                            .peer("10.1.0.7", event(null, Map.of(), time))
                            .orElseThrow()
                            .name()))
        .containsExactly("n1", "n2");
  }

  @Test
  void rowsUnderAnAliasBelongToItsNodeAndAPciAddressGivesTheDevice() {
    row("nid000001", "hsm", null, null, "xname=x1c0s1b0n0");
    row("x1c0s1b0n0", "cxi_stat", "cxi1", null, "pci=0000:c1:00.0");

    assertThat(inventory().enrich(event("x1c0s1b0n0", Map.of("pci", "0000:C1:00.0"), UPGRADE)))
        .extracting(Event::host, Event::device, e -> e.subject().name())
        .containsExactly("nid000001", "cxi1", "nid000001");
  }

  private void row(String node, String source, String device, Instant from, String attributes) {
    rows.add(
        new Nic(
            "c",
            node,
            source,
            device,
            0,
            from,
            Stream.of(attributes.split(" "))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]))));
  }

  private Inventory inventory() {
    return new Inventories(rows).of("c");
  }

  private static Event event(String host, Map<String, String> details, Instant time) {
    return new EventBuilder(
            "id",
            "c",
            new Subject(Subject.Kind.NODE, "" + host),
            "f",
            time,
            TimeSource.LINE,
            EventClass.LINK,
            "rule",
            "")
        .system(true)
        .host(host)
        .details(details)
        .build();
  }
}
