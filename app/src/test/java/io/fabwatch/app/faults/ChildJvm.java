package io.fabwatch.app.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A JVM that a run starts and kills. Its output goes to {@code target/faults/NAME.log}. */
final class ChildJvm implements AutoCloseable {
  private static final List<String> LIGHT = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  private final ProcessBuilder builder;
  private final Path log;
  private Process process;

  ChildJvm(String name, List<String> options, String... command) throws IOException {
    log = Files.createDirectories(Path.of("target/faults")).resolve(name + ".log");
    Files.deleteIfExists(log);
    var words = new ArrayList<>(List.of(command));
    words.addAll(1, LIGHT);
    words.addAll(1, options);
    builder =
        new ProcessBuilder(words)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
  }

  void start() throws IOException {
    process = builder.start();
  }

  /** SIGKILL, to a process that must not have ended by itself. */
  void kill() {
    assertRunning();
    close();
  }

  void assertRunning() {
    if (process != null && !process.isAlive()) {
      throw new IllegalStateException("a process ended by itself; see " + log.toAbsolutePath());
    }
  }

  long pid() {
    return process.pid();
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly().onExit().join();
      process = null;
    }
  }
}
