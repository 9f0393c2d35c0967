package io.fabwatch.app.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated snapshots and a simulated Slingshot event, on a real broker with four partitions. */
class FabricSourcesIT {
  private static final String SITES_TOPIC = "sources-site-health";

  @TempDir Path folder;

  @Test
  void countersOutlastARestartAndASitesTopicIsRead() throws Exception {
    try (var site = site();
        var admin = Admin.create(new HashMap<>(site.connection.client()));
        var producer = site.connection.producer()) {
      admin.createTopics(List.of(new NewTopic(SITES_TOPIC, 3, (short) 1))).all().get();
      var flap =
          """
          {"Events": [{"MessageId": "Example.HsnLinkFlapDetected", "MessageArgs": ["x1000c0r3j12p1"],
            "EventTimestamp": "2025-03-04T09:00:00Z"}]}""";
      producer.send(new ProducerRecord<>(SITES_TOPIC, "fm1", flap.getBytes(UTF_8))).get();
      ship(site, "20250304T050000Z", 40);
      ship(site, "20250304T051000Z", 2540);
      site.start(Role.STREAMS);
      await()
          .atMost(Duration.ofMinutes(2))
          .until(() -> site.records(site.connection.name(Topic.EVENTS)).size() == 2);
    }

    try (var site = site()) {
      ship(site, "20250304T052000Z", 2547);
      site.startAll();

      await()
          .atMost(Duration.ofMinutes(2))
          .untilAsserted(
              () ->
                  assertThat(site.incidents("from=2025-03-04&to=2025-03-05"))
                      .map(incident -> incident.at("/verdict/suspects").toString())
                      .containsExactlyInAnyOrder(
                          "[\"leaf2:7\",\"cn12:mlx5_0\"]", "[\"x1000c0r3:j12p1\"]"));
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(
              () ->
                  assertThat(site.documents("events", "signature:counters.erring").toString())
                      .contains("7 symbol errors in 10 minutes", "that makes 2,507 in an hour"));
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  private Installation site() throws Exception {
    return new Installation(
        "sources", folder, "topics.partitions: 4", "logs.extra-topics: " + SITES_TOPIC);
  }

  private void ship(Installation site, String time, int errors) throws Exception {
    var file =
        Files.writeString(
            folder.resolve("ibqueryerrors-" + time + ".txt"),
            """
            Errors for 0xa1 "MF0;leaf2:MQM8700/U1"
               GUID 0xa1 port 7: [SymbolErrorCounter == %d]
                   Link info:      6   7[  ] ==( 4X 53.125 Gbps Active/  LinkUp)==>  0x00000000000000c1     20    1[  ] "cn12 mlx5_0" ( )
            """
                .formatted(errors));
    Cli.run("ship", "--config", site.configFile, "--once", "--state", folder.resolve(time), file)
        .succeeded();
  }
}
