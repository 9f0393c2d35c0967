package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeadLettersIT {
  /** Avro whose schema id cannot be looked up without a registry, then a terminal's escape. */
  private static final byte[] POISON = {0, 0, 0, 0, 9, 27, '[', '2', 'J', -1};

  private Installation site;

  @Test
  void aLetterGoesBackExactlyAndOnlyOnce(@TempDir Path folder) throws Exception {
    long time = System.currentTimeMillis() - 60_000;
    byte[] key = {-1, 0, 1};
    var headers =
        new RecordHeaders()
            .add("shipper", new byte[] {-2, 3})
            .add("empty", null)
            .add("shipper", key);
    try (var installation = new Installation("letters", folder).start(Role.STREAMS);
        var producer =
            new KafkaProducer<>(
                Map.<String, Object>copyOf(installation.connection.client()),
                new ByteArraySerializer(),
                new ByteArraySerializer())) {
      site = installation;
      producer.send(new ProducerRecord<>("letters.logs", 1, time, key, POISON, headers)).get();
      producer.send(new ProducerRecord<>("letters.jobs", 0, key, POISON)).get();
      site.send(Topic.DEAD_LETTERS, "stray", null, "no letter".getBytes(UTF_8));
      awaitIds("letters.logs/1/0", "letters.jobs/0/0");

      var listed = letters("list", "--topic", "logs").succeeded();
      assertThat(listed.out())
          .contains("letters.logs/1/0", "schema id 9", "10 bytes", "\\u001b[2J")
          .doesNotContain("jobs", "\u001b");
      assertThat(listed.err()).contains("skipped letters.dead-letters/0/", "1 dead letter");

      var replayed = letters("replay", "--id", "letters.logs/1/0", "--format", "json").succeeded();
      assertThat(replayed.json().path("value").binaryValue()).isEqualTo(POISON);
      assertThat(letters("replay", "--id", "letters.logs/1/0").succeeded().err())
          .contains("replayed 0 dead letters", "--again");

      // It is as bad as before, so it comes back as a new letter.
      awaitIds("letters.logs/1/1", "letters.jobs/0/0");
      assertThat(site.records("letters.logs"))
          .hasSize(2)
          .allSatisfy(
              record -> {
                assertThat(record.key()).isEqualTo(key);
                assertThat(record.value()).isEqualTo(POISON);
                assertThat(record.headers()).containsExactlyElementsOf(headers);
                assertThat(record.timestamp()).isEqualTo(time);
              });
      assertThat(letters("list", "--all").out()).containsPattern("letters.logs/1/0 .* replayed");

      letters("replay", "--again", "--id", "letters.logs/1/0").succeeded();
      await().untilAsserted(() -> assertThat(site.records("letters.logs")).hasSize(3));
      assertThat(site.records("letters.jobs")).hasSize(1);
      assertThat(letters("list", "--id", "letters.logs/0/99").exit()).isEqualTo(2);
      assertThat(letters("list", "--topic", "log").err()).contains("'log' is no topic");
    }
  }

  private void awaitIds(String... ids) {
    await()
        .pollInterval(Duration.ofSeconds(1))
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(
            () ->
                assertThat(
                        letters("list", "--format", "json")
                            .succeeded()
                            .out()
                            .lines()
                            .map(line -> Http.json(line).path("id").asText()))
                    .containsExactlyInAnyOrder(ids));
  }

  private Cli letters(String... arguments) {
    return Cli.run(
        Stream.of(List.of("dead-letters"), List.of(arguments), List.of("--config", site.configFile))
            .flatMap(List::stream)
            .toArray());
  }
}
