package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.time.Instant;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A simulated job on a large machine, whose nodes print errors whenever a run says so. */
final class FailingJob {
  static final int NODES = 24;

  private static final String CLUSTER = ParseSettings.DEFAULT_CLUSTER;
  private static final String ID = "7";
  private static final String FILE = "/slurm-" + ID + ".out";
  private static final Duration BETWEEN_BURSTS = Duration.ofSeconds(3);

  private final KafkaConnection connection;
  private final KafkaProducer<String, byte[]> producer;
  private long offset;

  /** Publishes the inventory and the job's record. */
  FailingJob(Deployment site) {
    connection = site.connection;
    producer = site.lifecycle.own(connection.producer());
    LargeInventory.of(CLUSTER, "n").forEach(nic -> send(Topic.INVENTORY, nic.key(), nic));
    var start = Instant.now().minusSeconds(600);
    var nodes = "n[1-" + NODES + "]";
    var job =
        new Job(CLUSTER, ID, null, null, "ada", null, null, "RUNNING", start, null, nodes, null);
    send(Topic.JOBS, job.runId(), job);
    producer.flush();
  }

  /** One error from each node. */
  void fail() {
    var now = Instant.now();
    for (var text : CrayMpichOutput.burst(ID, NODES, now)) {
      send(Topic.LOGS, FILE, new LogLine(now, CLUSTER, "n1", FILE, offset++, null, null, text));
    }
    producer.flush();
  }

  void failFor(Duration length) throws InterruptedException {
    for (var end = Instant.now().plus(length); Instant.now().isBefore(end); ) {
      fail();
      Thread.sleep(BETWEEN_BURSTS.toMillis());
    }
  }

  /** Lines that are no errors, which the next errors must wait behind. */
  void chatter(int lines) {
    for (int i = 0; i < lines; i++) {
      producer.send(
          new ProducerRecord<>(connection.name(Topic.LOGS), FILE, "step done".getBytes(UTF_8)));
    }
    producer.flush();
  }

  private void send(Topic topic, String key, Object value) {
    producer.send(
        new ProducerRecord<>(connection.name(topic), key, connection.write(topic, value)));
  }
}
