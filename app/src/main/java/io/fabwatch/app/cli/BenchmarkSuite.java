package io.fabwatch.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The benchmarks, which the launcher puts on the class path for their own command alone. */
public interface BenchmarkSuite {
  /**
   * What the user chose.
   *
   * @param jobLogs a folder of real jobs' output
   */
  record Options(double scale, @Nullable Path elasticZip, @Nullable Path jobLogs) {}

  /** Runs those that are named, or else all, and reports a table row for each measure. */
  void run(List<String> names, Options options, Consumer<String> results, Consumer<String> progress)
      throws Exception;

  /** Runs the topology benchmark's yardstick until the process is told to end. */
  void copyLogs(String configFile) throws Exception;
}
