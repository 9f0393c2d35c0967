package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.ingest.files.RulesFolder;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A site edits its rules while the topology runs. */
class ChangedRulesTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String RULES =
      """
      title: Our health check
      source: https://wiki.example.org/nhc
      rules:
        - id: site.nic-missing
          class: link
          pattern: 'nhc: lost a card'
          meaning: The health check found a NIC missing.
          advice: Reseat the card.
          matches: 'nhc: lost a card'
          misses: 'nhc: has 4 cards'
      """;

  @TempDir Path state;
  @TempDir Path folder;

  @Test
  void goodRulesTakeEffectAndBrokenOnesLeaveThemInForce() throws IOException {
    var parsing = ParseSettings.defaults(Catalogue.builtIn());
    var rules = new RulesFolder(folder, RulesFolder.digest(folder), parsing.rules());
    try (var live = new DrivenTopology(state, CorrelationPolicy.DEFAULT, parsing)) {
      assertThat(rules.poll()).isEmpty();
      lose(live, "n1");

      assertThat(change(rules, RULES)).isEmpty();
      lose(live, "n2");

      assertThat(change(rules, RULES.replace("class: link", "class: lynx")))
          .singleElement()
          .asString()
          .contains("site.yaml:5", "lynx");
      assertThat(change(rules, RULES.replace("pattern: 'nhc: lost", "pattern: 'nhc: found")))
          .singleElement()
          .asString()
          .contains("site.yaml:9", "does not match its example");
      assertThat(rules.poll()).as("a refusal is reported once").isEmpty();
      lose(live, "n3");

      Files.delete(folder.resolve("site.yaml"));
      Files.delete(folder);
      rules.poll();
      assertThat(rules.poll().orElseThrow().problems().get(0)).contains("no such folder");
      lose(live, "n4");

      assertThat(live.incidents())
          .allSatisfy(each -> assertThat(each.verdict().advice()).contains("Reseat the card."))
          .flatMap(each -> each.verdict().suspects())
          .containsExactlyInAnyOrder("n2", "n3", "n4");
    }
  }

  private List<String> change(RulesFolder rules, String text) throws IOException {
    Files.writeString(folder.resolve("site.yaml"), text);
    assertThat(rules.poll()).as("it may still be being written").isEmpty();
    return rules.poll().orElseThrow().problems();
  }

  private static void lose(DrivenTopology live, String node) {
    live.line(new LogLine(TIME, null, node, "/var/log/nhc", 0L, null, null, "nhc: lost a card"));
    live.settle();
  }
}
