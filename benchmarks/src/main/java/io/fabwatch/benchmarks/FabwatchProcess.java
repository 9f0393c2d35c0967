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
import java.util.stream.DoubleStream;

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
          ConfigKey.CLOSE_AFTER,
          ConfigKey.RULES_FOLDER);

  private final BenchmarkContext context;
  private final Process process;
  private final String address;

  /** The last argument is followed by the configuration's file. */
  FabwatchProcess(BenchmarkContext context, Config config, String... arguments) throws IOException {
    this.context = context;
    createTopics(config);
    address = "http://" + HttpConfig.of(config);
    ObjectNode settings = PublicJson.object();
    PASSED_ON.forEach(key -> config.find(key).ifPresent(value -> settings.put(key.path(), value)));
    Path file = context.folder().resolve(config.text(ConfigKey.TOPIC_PREFIX) + ".yaml");
    ProcessBuilder command = context.command(arguments);
    command.command().add(FileWrites.text(file, settings.toString()).toString());
    process = context.start(command);
  }

  /** So that a workload can be published before any process is up. */
  static void createTopics(Config config) {
    ServerConfig servers = new ServerConfig(config);
    servers.topicAdmin(servers.connection()).ensure(EnumSet.allOf(Topic.class));
  }

  void awaitReady() throws IOException, InterruptedException {
    await("the process to be ready", () -> isReady(address));
  }

  static boolean isReady(String address) {
    try {
      URI.create(address + "/health/ready").toURL().openStream().close();
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }

  /** Returns once no more than a few clock ticks wait in any topic that it reads. */
  void awaitCaughtUp() throws IOException, InterruptedException {
    await(
        "its backlog to be worked off",
        () -> {
          Thread.sleep(1000);
          return samples("fabwatch_consumer_lag_records{").sum() < 100;
        });
  }

  /** Stops it as a supervisor would, so that the next one finds its state. */
  void stop() {
    process.destroy();
    process.onExit().join();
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
    try {
      return samples(name + " ").sum();
    } catch (IOException notListeningYet) {
      return 0;
    }
  }

  /** Garbage included. */
  double heapMegabytes() throws IOException {
    return samples("jvm_memory_used_bytes{area=\"heap\"").sum() / 1e6;
  }

  private DoubleStream samples(String start) throws IOException {
    try (InputStream in = URI.create(address + "/metrics").toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith(start))
          .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))));
    }
  }

  /** Of all its threads, in user and kernel mode. */
  double cpuSeconds() {
    return cpuSeconds(process);
  }

  static double cpuSeconds(Process process) {
    return process.info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
  }

  long peakResidentMegabytes() throws IOException {
    List<String> status =
        Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status"));
    return status.stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1_000_000)
        .sum();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
