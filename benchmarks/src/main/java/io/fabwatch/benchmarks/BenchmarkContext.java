package io.fabwatch.benchmarks;

import io.fabwatch.app.cli.BenchmarkSuite;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.LocalStack;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.servers.Ports;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What benchmarks share: a scratch folder, servers of their own, and somewhere to report. */
public final class BenchmarkContext {
  private static final Duration PATIENCE = Duration.ofMinutes(30);
  private static final Duration PAUSE = Duration.ofMillis(50);

  /** What a benchmark waits for. */
  @FunctionalInterface
  interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }

  /** A process that succeeded: its time from start to end, and what it printed. */
  record Finished(double seconds, String output) {}

  private final Path folder;
  private final Lifecycle lifecycle;
  private final LocalStack stack;
  private final Consumer<String> results;
  private final Consumer<String> progress;
  private final BenchmarkSuite.Options options;
  private boolean started;

  public BenchmarkContext(
      Path folder,
      BenchmarkSuite.Options options,
      Lifecycle lifecycle,
      Consumer<String> results,
      Consumer<String> progress)
      throws IOException {
    this.folder = folder;
    this.lifecycle = lifecycle;
    this.results = results;
    this.progress = progress;
    this.options = options;
    stack =
        new LocalStack(
            folder, Ports.anyFree(), Ports.anyFree(), Ports.anyFree(), options.elasticZip());
  }

  BenchmarkSuite.Options options() {
    return options;
  }

  public Path folder() {
    return folder;
  }

  /** A workload's size, made smaller for a trial run. */
  public int scaled(int size) {
    return (int) Math.max(1, size * options.scale());
  }

  /** An installation with its own topics and indices, on servers that start at first use. */
  public Config installation(String prefix) throws Exception {
    if (!started) {
      stack.start(lifecycle, progress);
      started = true;
    }
    return stack
        .apply(Config.load(null, Map.of()))
        .with(ConfigKey.TOPIC_PREFIX, prefix)
        // A site's default, not that of `up`.
        .with(
            ConfigKey.TOPIC_PARTITIONS,
            Config.load(null, Map.of()).text(ConfigKey.TOPIC_PARTITIONS))
        .with(ConfigKey.INDEX_PREFIX, prefix)
        .with(ConfigKey.STATE_DIR, folder.resolve(prefix))
        .with(ConfigKey.HTTP_PORT, Ports.anyFree())
        .with(ConfigKey.TIMEZONE, "UTC");
  }

  /** A new process, started as a user would start it, with a heap of 1 GB. */
  public ProcessBuilder command(String... arguments) {
    String launcher = System.getProperty("fabwatch.launcher");
    if (launcher == null) {
      throw new BadInput(
          "start this benchmark with the fabwatch script, whose JVM options it measures");
    }
    ProcessBuilder command = new ProcessBuilder(launcher);
    Collections.addAll(command.command(), arguments);
    command
        .environment()
        .merge("FABWATCH_JAVA_OPTS", "-Xmx1g", (given, heap) -> heap + " " + given);
    return command;
  }

  /** The process ends with the benchmark, at the latest. */
  Process start(ProcessBuilder command) throws IOException {
    Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    lifecycle.own(process::destroyForcibly);
    return process;
  }

  Finished finish(ProcessBuilder command) throws IOException, InterruptedException {
    return finish(command, 0);
  }

  Finished finish(ProcessBuilder command, int highestExit)
      throws IOException, InterruptedException {
    Path output = folder.resolve("output");
    Stopwatch watch = Stopwatch.start();
    int exit = start(command.redirectOutput(output.toFile())).waitFor();
    double seconds = watch.seconds();
    check(exit <= highestExit, command.command().get(0) + " to succeed");
    return new Finished(seconds, Files.readString(output));
  }

  /** Reports a yardstick that is not installed. */
  boolean has(String program) {
    boolean found =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .anyMatch(each -> Files.isExecutable(Path.of(each, program)));
    if (!found) {
      report("Beside " + program, "Not measured: it is not installed");
    }
    return found;
  }

  void await(String expectation, Condition done) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!done.holds()) {
      check(Instant.now().isBefore(deadline), expectation);
      Thread.sleep(PAUSE.toMillis());
    }
  }

  public void say(String text) {
    progress.accept(text);
  }

  public void report(String measure, String figure) {
    results.accept("| " + measure + " | " + figure + " |");
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  void report(String measure, String format, Object... figures) {
    report(measure, String.format(Locale.ROOT, format, figures));
  }

  /** Ends the run if a result is wrong, since its timing would mean nothing. */
  public void check(boolean holds, String expectation) throws IOException {
    if (!holds) {
      throw new IOException("the benchmark expected " + expectation);
    }
  }
}
