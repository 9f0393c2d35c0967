package io.fabwatch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;

/** A long-running fabwatch process, started as a user would start it. */
final class FabwatchProcess implements AutoCloseable {
  private static final List<ConfigKey> PASSED_ON =
      List.of(
          ConfigKey.BOOTSTRAP_SERVERS,
          ConfigKey.TOPIC_PREFIX,
          ConfigKey.TOPIC_PARTITIONS,
          ConfigKey.ELASTIC_URL,
          ConfigKey.INDEX_PREFIX,
          ConfigKey.STATE_DIR,
          ConfigKey.HTTP_PORT,
          ConfigKey.TIMEZONE,
          ConfigKey.RULES_FOLDER);

  private final BenchmarkContext context;
  private final Process process;
  private final String metrics;

  /** The last argument is followed by the configuration's file. */
  FabwatchProcess(BenchmarkContext context, Config config, String... arguments) throws IOException {
    this.context = context;
    // Here, so that a workload can be published before the process is up.
    ServerConfig servers = new ServerConfig(config);
    servers.topicAdmin(servers.connection()).ensure(EnumSet.allOf(Topic.class));
    metrics = "http://" + HttpConfig.of(config) + "/metrics";
    ObjectNode settings = PublicJson.object();
    PASSED_ON.forEach(key -> config.find(key).ifPresent(value -> settings.put(key.path(), value)));
    Path file = context.folder().resolve(config.text(ConfigKey.TOPIC_PREFIX) + ".yaml");
    ProcessBuilder command = context.command(arguments);
    command.command().add(FileWrites.text(file, settings.toString()).toString());
    process = context.start(command);
  }

  /** Fails if the process ends first. */
  void await(String expectation, BenchmarkContext.Condition done)
      throws IOException, InterruptedException {
    context.await(
        expectation,
        () -> {
          context.check(process.isAlive(), "the process to run until " + expectation);
          return done.holds();
        });
  }

  /** Zero until the process listens. */
  double metric(String name) {
    try (InputStream in = URI.create(metrics).toURL().openStream()) {
      return number(new String(in.readAllBytes(), UTF_8), name + " ");
    } catch (IOException notListeningYet) {
      return 0;
    }
  }

  double heapMegabytes() throws IOException {
    try (InputStream in = URI.create(metrics).toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith("jvm_memory_used_bytes{area=\"heap\""))
          .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))) / 1e6)
          .sum();
    }
  }

  /** Of all its threads, in user and kernel mode. */
  double cpuSeconds() {
    return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  long peakResidentMegabytes() throws IOException {
    Path status = Path.of("/proc", Long.toString(process.pid()), "status");
    return (long) (number(Files.readString(status), "VmHWM:") * 1024 / 1e6);
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static double number(String report, String label) {
    return report
        .lines()
        .filter(line -> line.startsWith(label))
        .mapToDouble(line -> Double.parseDouble(line.substring(label.length()).replace("kB", "")))
        .sum();
  }
}
