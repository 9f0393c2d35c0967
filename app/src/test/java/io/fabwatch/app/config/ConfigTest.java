package io.fabwatch.app.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
  @TempDir Path folder;

  @Test
  void keysMayBeNestedOrDottedAndTheEnvironmentWins() throws IOException {
    var config =
        load(
            "correlation:\n  gap: 90s\n  job-wide.nodes: 9\nkafka.security.protocol: SSL\nhttp:\n",
            Map.of(
                "FABWATCH_CORRELATION_JOB_WIDE_NODES",
                "12",
                "FABWATCH_KAFKA_CLIENT_ID",
                "me",
                "FABWATCH_SERVICE_PORT",
                "80"));

    assertThat(new SiteConfig(config).policy())
        .extracting(
            CorrelationPolicy::gap,
            CorrelationPolicy::closeAfter,
            policy -> policy.thresholds().wideNodes())
        .containsExactly(Duration.ofSeconds(90), Duration.ofSeconds(90), 12);
    assertThat(new ServerConfig(config).connection().client())
        .containsEntry("security.protocol", "SSL")
        .containsEntry("client.id", "me");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "correlation: {gapp: 5m}     | site.yaml:2: unknown key 'correlation.gapp'; did you mean 'correlation.gap'?",
        "bootstrap.servers: a:1      | site.yaml:2: unknown key 'bootstrap.servers'; did you mean 'kafka.bootstrap.servers'?",
        "kafka.sasl.mechanisms: x    | did you mean 'kafka.sasl.mechanism'?",
        "colour:                     | site.yaml:2: unknown key 'colour'",
        "correlation.gap: 5          | site.yaml:2: 'correlation.gap' must be a duration",
        "timezone: Mars              | site.yaml:2: 'timezone' must be a zone",
        "cluster: again              | site.yaml:2: 'cluster' is given twice",
        "http.host: 0.0.0.0          | 'http.token' or 'http.proxy.user-header' must be set",
        "http.proxy.user-header: X-User | needs 'http.proxy.addresses'",
        "kafka.group.protocol: consumer | site.yaml:2: 'kafka.group.protocol' must be classic",
        "streams.consumer.group.protocol: CONSUMER | 'streams.consumer.group.protocol' must be classic",
        "jobs.file-patterns: 'x'     | needs named groups",
        "schema.registry.url: a:8081 | must be one or more http:// or https:// URLs"
      })
  void aMistakeIsNamedBeforeAnythingStarts(String line, String error) {
    assertThatThrownBy(
            () -> new Pipeline(load("cluster: alps\n" + line, Map.of()), Set.of(Role.values())))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(error);
  }

  @Test
  void aMisspeltVariableIsNamed() {
    assertThatThrownBy(() -> Config.load(null, Map.of("FABWATCH_ELASTICSEARCH_ULR", "x")))
        .hasMessageStartingWith("FABWATCH_ELASTICSEARCH_ULR: unknown key");
  }

  @Test
  void aSitesFilePatternNamesTheJob() throws IOException {
    var settings =
        new SiteConfig(load("jobs.file-patterns: ['/run(?<job>\\d+)/stdout$']", Map.of()))
            .parsing();
    var time = Instant.parse("2025-03-04T05:06:07Z");

    assertThat(
            LocalParser.eventsOf(
                settings, "/a/run42/stdout", CrayMpichOutput.burst("1", 1, time).get(3), time))
        .extracting(Event::job)
        .containsExactly("42");
  }

  @Test
  void aSiteNamesOneOfTheKnownSchedulers() throws IOException {
    assertThat(new SiteConfig(load("jobs.scheduler: pbs", Map.of())).policy().scheduler())
        .isEqualTo("pbs");
    var mistyped = new SiteConfig(load("jobs.scheduler: slrum", Map.of()));
    assertThatThrownBy(mistyped::policy)
        .hasMessageContainingAll("site.yaml:1", "one of slurm, pbs", "'slrum'");
  }

  @Test
  void theExampleLoadsAndTheManualListsEveryKey() throws IOException {
    assertThat(
            new Pipeline(Config.load("../deploy/fabwatch.yaml", Map.of()), Set.of(Role.STREAMS))
                .connection()
                .servers())
        .startsWith("kafka-1");
    assertThat(Files.readString(Path.of("../docs/configuration.md")))
        .contains(Stream.of(ConfigKey.values()).map(key -> "`" + key.path() + "`").toList());
  }

  private Config load(String yaml, Map<String, String> environment) throws IOException {
    return Config.load(
        Files.writeString(folder.resolve("site.yaml"), yaml).toString(), environment);
  }
}
