package io.fabwatch.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Testbed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesWatchTest {
  private final int port = Testbed.port();

  @Test
  void aRunningProcessSaysThatItsRulesAreBrokenAndTakesUpTheMendedOnes(@TempDir Path folder)
      throws Exception {
    var config =
        Config.load(null, Map.of())
            .with(ConfigKey.HTTP_PORT, port)
            .with(ConfigKey.RULES_FOLDER, folder)
            .with(ConfigKey.ELASTIC_URL, "http://127.0.0.1:" + Testbed.port());
    try (var lifecycle = new Lifecycle()) {
      new Pipeline(config, Set.of(Role.CONSOLE)).start(lifecycle);

      Files.writeString(folder.resolve("site.yaml"), "rules: [");
      awaitMetrics("fabwatch_rules_broken 1", "fabwatch_rules_reloads_total 0");
      assertThat(analysis()).doesNotContain("site.card");

      Files.writeString(
          folder.resolve("site.yaml"),
          """
          title: Ours
          source: https://wiki.example.org/nhc
          rules:
            - {id: site.card, class: link, pattern: lost a card, meaning: A NIC is gone.,
               advice: Reseat it., matches: lost a card, misses: has a card}
          """);
      awaitMetrics("fabwatch_rules_broken 0", "fabwatch_rules_reloads_total 1");
      assertThat(analysis()).contains("site.card", "Reseat it.");
    }
  }

  private String analysis() {
    return Http.send("POST", port, "/api/analyze", "nhc: lost a card\n").body();
  }

  private void awaitMetrics(String... lines) {
    await()
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(() -> assertThat(Http.get(port, "/metrics").body()).contains(lines));
  }
}
