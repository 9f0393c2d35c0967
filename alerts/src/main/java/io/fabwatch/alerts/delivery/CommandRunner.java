package io.fabwatch.alerts.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Texts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs a program directly, with no shell, and for a limited time. */
public record CommandRunner(Duration timeout) {
  private static final int OUTPUT_LIMIT = 1000;

  /**
   * How a command ended.
   *
   * @param failure what went wrong, with the start of its output; empty if nothing did
   */
  public record Result(boolean succeeded, String failure) {}

  /** Files stand in for pipes, so that no command can block us by reading or printing too much. */
  public Result run(List<String> arguments, String input) throws InterruptedException {
    try {
      Path folder = Files.createTempDirectory("fabwatch-hook");
      Path in = folder.resolve("in");
      Path out = folder.resolve("out");
      try {
        return run(arguments, Files.write(in, input.getBytes(UTF_8)), out);
      } finally {
        for (Path path : List.of(in, out, folder)) {
          Files.deleteIfExists(path);
        }
      }
    } catch (IOException e) {
      return new Result(false, Failures.describe(e));
    }
  }

  private Result run(List<String> arguments, Path in, Path out)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        new ProcessBuilder(arguments)
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile())
            .redirectErrorStream(true);
    // They may hold the passwords of Kafka and Elasticsearch.
    builder.environment().keySet().removeIf(name -> name.startsWith("FABWATCH_"));
    Process process = builder.start();
    try {
      if (!process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
        return new Result(false, "killed after " + timeout.toSeconds() + " s" + output(out));
      }
      int exit = process.exitValue();
      return new Result(exit == 0, exit == 0 ? "" : "exit code " + exit + output(out));
    } finally {
      if (process.isAlive()) {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
      }
    }
  }

  private static String output(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(4 * OUTPUT_LIMIT), UTF_8).replaceAll("\\s+", " ");
      return text.isBlank() ? "" : ": " + Texts.cut(text.strip(), OUTPUT_LIMIT);
    }
  }
}
