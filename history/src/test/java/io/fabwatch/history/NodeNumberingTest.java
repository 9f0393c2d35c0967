package io.fabwatch.history;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NodeNumberingTest {
  private final NodeNumbering numbering = new NodeNumbering(List.of());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n1",
        "n[1-3,7]",
        "n[1-5,3-8,2]",
        "nid[001020-001030,000005]",
        "n[8-12,08-12]",
        "n[1-3000]",
        "N[1-2].hpc,n2,login",
        "r[1-2]n[01-02]",
        "n[09-10]",
        "n[1-2].site",
        "n[1, 2]",
        ""
      })
  void aHostlistGivesEachOfItsNodesOnce(String hostlist) {
    numbering.nodes("c", "n[2-70]");
    var nodes = numbering.nodes("c", hostlist);

    assertThat(IntStream.range(0, nodes.size()).mapToObj(i -> numbering.node(nodes.get(i)).name()))
        .containsExactlyElementsOf(
            Hostlist.expand(hostlist).stream().map(Hosts::canonical).distinct().toList());
  }

  @Test
  void clustersShareNoNodes() {
    assertThat(numbering.nodes("a", "n[1-2]").plus(numbering.nodes("b", "n[1-2]")).size())
        .isEqualTo(4);
    assertThat(numbering.nodes("a", "n[1-2]").plus(numbering.nodes("a", "n[2-3]")).size())
        .isEqualTo(3);
  }
}
