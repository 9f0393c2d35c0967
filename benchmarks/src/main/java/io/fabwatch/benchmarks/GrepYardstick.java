package io.fabwatch.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FileUtils;

/**
 * The yardstick for reading: grep in the C locale, counting the lines that hold any of the {@link
 * ErrorPhrases}.
 */
final class GrepYardstick {
  private static final int RUNS = 3;

  /** It also succeeds if it finds nothing. */
  private static final int NO_LINES = 1;

  /** A timed run of {@code analyze}. */
  @FunctionalInterface
  interface Rival {
    double seconds() throws IOException, InterruptedException;
  }

  private GrepYardstick() {}

  /** The two take turns on the files in a folder. Returns the rival's median time. */
  static double compare(BenchmarkContext context, String what, Path folder, Rival rival)
      throws IOException, InterruptedException {
    ProcessBuilder grep =
        new ProcessBuilder(
            "grep", "-rchE", "-e", String.join("\n", ErrorPhrases.ALL), folder.toString());
    grep.environment().put("LC_ALL", "C");
    Measurements theirs = new Measurements();
    Measurements ours = new Measurements();
    for (int run = 0; run < RUNS; run++) {
      theirs.add(context.finish(grep, NO_LINES).seconds());
      ours.add(rival.seconds());
    }
    context.report(
        String.format(
            Locale.ROOT,
            "`analyze` on %s, %,.0f MB",
            what,
            FileUtils.sizeOfDirectory(folder.toFile()) / 1e6),
        "%.1f times grep's time (%s s against %s s)",
        ours.median() / theirs.median(),
        ours.each("%.1f"),
        theirs.each("%.1f"));
    return ours.median();
  }
}
