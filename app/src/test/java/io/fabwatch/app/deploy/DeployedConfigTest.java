package io.fabwatch.app.deploy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files under deploy/ use only keys, variables, options and metrics that exist. */
class DeployedConfigTest {
  private static final Path DEPLOY = Path.of("../deploy");
  private static final Set<Role> ALL = EnumSet.allOf(Role.class);

  @Test
  void publishersShareThePipelinesKafkaAndHoldNothingOfElasticsearch() {
    var pipeline = load("fabwatch.yaml", Map.of());
    var publisher = load("ship.yaml", Map.of());

    for (ConfigKey key :
        List.of(
            ConfigKey.BOOTSTRAP_SERVERS,
            ConfigKey.CLUSTER,
            ConfigKey.TOPIC_PARTITIONS,
            ConfigKey.TOPIC_REPLICATION)) {
      assertThat(publisher.text(key)).isEqualTo(pipeline.text(key));
    }
    assertThat(publisher.find(ConfigKey.ELASTIC_USERNAME)).isEmpty();
  }

  @Test
  void composeRunsEveryRoleAgainstItsOwnServices() throws IOException {
    var compose = read("container/compose.yaml");
    var service = compose.substring(compose.indexOf("\n  fabwatch:"));
    var config = load("container/fabwatch.yaml", variablesIn(service));

    assertThat(compose).contains("STACK://" + new Pipeline(config, ALL).connection().servers());
    assertThat(service)
        .contains("fabwatch:" + Path.of(config.text(ConfigKey.STATE_DIR)).getParent());
  }

  @Test
  void theChartNeedsItsSecretForTheConsoleOnly(@TempDir Path folder) throws IOException {
    var values = read("helm/fabwatch/values.yaml");
    var file = folder.resolve("fabwatch.yaml");
    Files.writeString(file, String.join("", find("\nconfig:\n((?:  .*\n)+)", values)));
    var bare = Config.load(file.toString(), Map.of());

    assertThat(new Pipeline(bare, Set.of(Role.STREAMS)).connection().servers())
        .isEqualTo("kafka:9092");
    assertThatThrownBy(() -> new Pipeline(bare, ALL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("http.token");
    var withSecret = Config.load(file.toString(), variablesIn(values));
    assertThat(new Pipeline(withSecret, ALL).connection().servers()).isEqualTo("kafka:9092");
    assertThat(read("helm/fabwatch/templates/statefulset.yaml"))
        .contains("mountPath: " + Path.of(bare.text(ConfigKey.STATE_DIR)).getParent() + "}");
  }

  @Test
  void unitsAndTheSlurmRecipeUseRealOptions() throws IOException {
    for (String file :
        List.of(
            "systemd/fabwatch-pipeline.service",
            "systemd/fabwatch-ship.service",
            "systemd/fabwatch-jobs.service",
            "systemd/fabwatch-ibqueryerrors.service",
            "slurm/fabwatch-job")) {
      var calls = find("(?:bin/|\"\\$)fabwatch\"? (\\w+ --.*)", read(file));

      assertThat(calls).as(file).hasSize(1);
      var help = Cli.run(calls.get(0).split(" ")[0], "--help").succeeded().out();
      assertThat(find("(--[\\w-]+)", help)).containsAll(find("(--[\\w-]+)", calls.get(0)));
    }
  }

  @Test
  void prometheusRulesUseOnlyMetricsOfTheManual() throws IOException {
    var manual =
        read("../docs/running.md") + read("../docs/alerts.md") + read("../docs/automation.md");

    assertThat(find("(fabwatch_\\w+)", read("prometheus/rules.yaml")))
        .isNotEmpty()
        // The alerts page lists a family once, and then its other endings.
        .allMatch(
            metric ->
                Stream.of(metric, metric.replace("fabwatch_alerts", ""))
                    .anyMatch(name -> manual.contains("`" + name + "`")));
    assertThat(read("../docs/operations.md"))
        .contains(find("alert: (\\w+)", read("prometheus/rules.yaml")));
  }

  private static Config load(String file, Map<String, String> environment) {
    return Config.load(DEPLOY.resolve(file).toString(), environment);
  }

  private static Map<String, String> variablesIn(String text) {
    return find("(FABWATCH_\\w+)", text).stream()
        .distinct()
        .collect(Collectors.toMap(name -> name, name -> "a secret that is long enough"));
  }

  private static List<String> find(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }

  private static String read(String file) throws IOException {
    return Files.readString(DEPLOY.resolve(file));
  }
}
