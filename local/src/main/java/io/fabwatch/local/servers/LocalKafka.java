package io.fabwatch.local.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.ingest.text.FileWrites;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;

/** A one-node KRaft broker inside this process. */
public final class LocalKafka implements AutoCloseable {
  private final KafkaRaftServer server;

  /** Starts the broker on the data in {@code folder}, which it formats if it is new. */
  public LocalKafka(Path folder, int port) throws IOException {
    this(folder, port, settings -> {});
  }

  /** As above, with settings that {@code amend} has changed. */
  public LocalKafka(Path folder, int port, Consumer<Properties> amend) throws IOException {
    Path data = folder.resolve("data").toAbsolutePath();
    Files.createDirectories(
        folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    Properties settings = settings(data, port, Ports.anyFree());
    amend.accept(settings);
    if (!Files.exists(data.resolve("meta.properties"))) {
      format(folder.resolve("server.properties"), settings);
    }
    server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
    server.startup();
  }

  private static Properties settings(Path data, int port, int controllerPort) {
    Properties settings = new Properties();
    settings.put("process.roles", "broker,controller");
    settings.put("node.id", "1");
    settings.put("log.dirs", data.toString());
    settings.put(
        "listeners",
        "PLAINTEXT://"
            + Ports.LOOPBACK
            + ":"
            + port
            + ",CONTROLLER://"
            + Ports.LOOPBACK
            + ":"
            + controllerPort);
    settings.put("controller.listener.names", "CONTROLLER");
    settings.put("controller.quorum.voters", "1@" + Ports.LOOPBACK + ":" + controllerPort);
    for (String topic :
        List.of("offsets.topic", "transaction.state.log", "share.coordinator.state.topic")) {
      settings.put(topic + ".replication.factor", "1");
      settings.put(topic + ".num.partitions", "1");
    }
    settings.put("transaction.state.log.min.isr", "1");
    settings.put("group.initial.rebalance.delay.ms", "0");
    // After a crash, the new broker must wait this long for its old registration to lapse.
    settings.put("broker.session.timeout.ms", "6000");
    settings.put("broker.heartbeat.interval.ms", "500");
    // Readers wait behind a crashed writer's transaction until the broker notices its timeout.
    settings.put("transaction.abort.timed.out.transaction.cleanup.interval.ms", "1000");
    // What Streams has read of its shuffles leaves the disk only at these checks.
    settings.put("log.retention.check.interval.ms", "30000");
    // The default takes 128 MB of a heap that the pipeline shares.
    settings.put("log.cleaner.dedupe.buffer.size", Integer.toString(16 << 20));
    return settings;
  }

  private static void format(Path file, Properties settings) throws IOException {
    FileWrites.naming(
        file,
        () -> {
          try (OutputStream out = Files.newOutputStream(file)) {
            settings.store(out, null);
          }
        });
    ByteArrayOutputStream said = new ByteArrayOutputStream();
    String[] arguments = {
      "format", "--cluster-id=" + Uuid.randomUuid(), "--config", file.toString()
    };
    if (StorageTool.execute(arguments, new PrintStream(said, true, UTF_8)) != 0) {
      throw new IOException("could not format Kafka's folder: " + said.toString(UTF_8));
    }
    Files.delete(file);
  }

  @Override
  public void close() {
    server.shutdown();
    server.awaitShutdown();
  }
}
