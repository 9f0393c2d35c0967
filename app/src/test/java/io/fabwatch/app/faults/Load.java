package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.local.demo.SimulatedCluster;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.producer.ProducerRecord;

/**
 * A simulated cluster's records, the same for one seed. Most of the lines are in the middle of a
 * stack, so that is where a fault strikes.
 */
final class Load {
  static final String ENDLESS_JOB = "1";
  static final int STORED_EVENTS = 150;
  static final String JOBCOMP = "jobcomp";

  private static final AvroCodec CODEC = new AvroCodec(AvroSchemas.PUBLIC, null);

  /**
   * The time is fixed, since a plain line may have no other. A null partition follows from the key.
   */
  record Item(String topic, Integer partition, String key, Instant time, byte[] value) {
    Item(String topic, String key, Instant time, byte[] value) {
      this(topic, null, key, time, value);
    }

    ProducerRecord<String, byte[]> to(KafkaConnection connection) {
      return new ProducerRecord<>(
          connection.prefix() + "." + topic, partition, time.toEpochMilli(), key, value);
    }
  }

  /** What is known before the first line is printed. */
  final List<Item> setup = new ArrayList<>();

  final List<Item> items = new ArrayList<>();

  /** The topic of each record that must become a dead letter. */
  final List<String> poisoned = new ArrayList<>();

  /** The fabric errors that were printed, not counting lines that are delivered twice. */
  long errors;

  private final Instant start =
      Instant.now().truncatedTo(ChronoUnit.HOURS).minus(Duration.ofHours(6));
  private final Random random;
  private long endlessOffset;

  Load(long seed, int jobs) {
    random = new Random(seed);
    var cluster = new SimulatedCluster(seed);
    cluster.inventory().forEach(nic -> setup.add(avro(Topic.INVENTORY, nic.key(), start, nic)));
    var running = job("2", "login[1-4]");
    setup.add(avro(Topic.JOBS, running.runId(), start, running));
    for (int turn = 0; turn < jobs; turn++) {
      var end = start.plusSeconds(60L * (turn + 1));
      var run = cluster.run(turn, end);
      output(run.lines(), turn % 3 == 1, end);
      run.jobs().forEach(job -> items.add(avro(Topic.JOBS, job.runId(), end, job)));
      endless(end);
      kernel("login" + (1 + random.nextInt(8)), end);
      if (turn % 3 == 0) {
        poison(List.of("logs", "jobs", "inventory", JOBCOMP).get(turn / 3 % 4), end);
      }
    }
  }

  /** Adds nodes that print nothing. */
  Load onLargeMachine() {
    LargeInventory.of(SimulatedCluster.NAME, "idle")
        .forEach(nic -> setup.add(avro(Topic.INVENTORY, nic.key(), start, nic)));
    return this;
  }

  /**
   * A record for each input topic that cannot be read without asking the registry. Runs send them
   * at different moments, so the line keeps out of the partition of the plain lines, whose identity
   * is their offset.
   */
  List<Item> needingRegistry(KafkaConnection connection) {
    var job = job("3", "spare1");
    var nic = new Nic(SimulatedCluster.NAME, "spare2", "csv", "cxi0", 0, null, Map.of());
    var line =
        new LogLine(
            start,
            job.cluster(),
            "spare1",
            "/slurm-3.out",
            0L,
            null,
            null,
            "srun: error: spare1: task 0: Out Of Memory");
    return List.of(
        new Item("logs", 1, line.file(), start, connection.write(Topic.LOGS, line)),
        new Item("jobs", job.runId(), start, connection.write(Topic.JOBS, job)),
        new Item("inventory", nic.key(), start, connection.write(Topic.INVENTORY, nic)));
  }

  /** Plain lines have only their neighbours for a clock. The others' shipper sends some again. */
  private void output(List<LogLine> lines, boolean plain, Instant time) {
    int first = items.size();
    for (var line : lines) {
      items.add(
          plain
              ? new Item("logs", 0, line.file(), time, line.message().getBytes(UTF_8))
              : avro(Topic.LOGS, line.file(), time, line));
      errors +=
          line.message().contains("OFI poll failed") || line.message().contains("LINK_DOWN")
              ? 1
              : 0;
    }
    if (!plain) {
      items.addAll(List.copyOf(items.subList(first + random.nextInt(lines.size()), items.size())));
    }
  }

  private void endless(Instant time) {
    var lines = new ArrayList<LogLine>();
    for (var text : CrayMpichOutput.burst(ENDLESS_JOB, 24, time)) {
      lines.add(
          new LogLine(
              time,
              SimulatedCluster.NAME,
              "n1",
              "/slurm-1.out",
              endlessOffset++,
              null,
              null,
              text));
    }
    output(lines, false, time);
  }

  /** Half of these hosts hold the running job. */
  private void kernel(String host, Instant time) {
    var text = "kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN";
    var line =
        new LogLine(
            time,
            SimulatedCluster.NAME,
            host,
            "/var/log/messages",
            time.getEpochSecond(),
            null,
            null,
            text);
    output(List.of(line), false, time);
  }

  /** Noise under the id of a schema that the registry does not have. */
  private void poison(String topic, Instant time) {
    var bytes = new byte[40];
    random.nextBytes(bytes);
    ByteBuffer.wrap(bytes).put((byte) 0).putInt(0x7f000000 + random.nextInt(999));
    items.add(new Item(topic, "poison", time, bytes));
    poisoned.add(topic);
  }

  private Job job(String id, String nodes) {
    return new Job(
        SimulatedCluster.NAME,
        id,
        null,
        null,
        "demo",
        null,
        null,
        "RUNNING",
        start,
        null,
        nodes,
        null);
  }

  private static Item avro(Topic topic, String key, Instant time, Object value) {
    return new Item(Words.of(topic), key, time, CODEC.write("", value));
  }
}
