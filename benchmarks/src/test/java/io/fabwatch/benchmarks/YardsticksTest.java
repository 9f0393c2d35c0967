package io.fabwatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CatalogueLoader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class YardsticksTest {
  @Test
  void simulatedRulesMultiplyTheCatalogue(@TempDir Path folder) throws IOException {
    var catalogue = CatalogueLoader.load(SimulatedRules.write(folder, 2));

    assertThat(catalogue.rules()).hasSize(2 * Catalogue.builtIn().rules().size());
    assertThat(catalogue.rules())
        .filteredOn(rule -> rule.id().startsWith("simulated."))
        .allMatch(rule -> rule.pattern().find(rule.matches().get(0).text(), 0) != null);
  }

  @Test
  void aPercentileIsASampleThatSoManyDoNotExceed() {
    var samples = new Measurements();
    IntStream.rangeClosed(1, 200).forEach(i -> samples.add(201 - i));

    assertThat(IntStream.of(0, 50, 99, 100).mapToObj(samples::percentile))
        .containsExactly(1.0, 100.0, 198.0, 200.0);
  }
}
