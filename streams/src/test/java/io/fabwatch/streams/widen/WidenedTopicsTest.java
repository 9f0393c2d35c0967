package io.fabwatch.streams.widen;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.fabwatch.streams.topology.FabwatchTopology;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A topic that widening left out would keep the topology from starting. */
class WidenedTopicsTest {
  @Test
  void everyShuffleIsWidened() throws IOException {
    assertThat(inTopology("([a-z-]+)-repartition\\)")).isEqualTo(Widening.SHUFFLES.keySet());
  }

  @Test
  void everyChangelogIsWidened() throws IOException {
    var stores =
        inTopology("stores: \\[(.+)]").stream()
            .flatMap(list -> Stream.of(list.split(", ")))
            .filter(
                store ->
                    FabwatchTopology.hasChangelog(store)
                        && !store.equals(StateStores.INVENTORY.name()))
            .toList();

    assertThat(Widening.STORES)
        .map(StoreDefinition::name)
        .containsExactlyInAnyOrderElementsOf(stores);
  }

  private static Set<String> inTopology(String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(Path.of("src/test/resources/topology.txt")))
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }
}
