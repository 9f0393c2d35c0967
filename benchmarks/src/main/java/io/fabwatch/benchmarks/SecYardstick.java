package io.fabwatch.benchmarks;

import io.fabwatch.ingest.text.FileWrites;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The yardstick for correlating: the Simple Event Correlator, with the {@link ErrorPhrases} as one
 * pattern.
 */
final class SecYardstick {
  /** A matched line comes round again as an event, of which each host's first is counted. */
  private static final String THRESHOLD =
      """
      type=Single
      ptype=RegExp
      pattern=^MATCHED .*?\\b(nid\\d+)
      context=!SEEN_$1
      desc=first from $1
      action=create SEEN_$1 300; event NEW_HOST

      type=Suppress
      ptype=RegExp
      pattern=^MATCHED

      type=SingleWithThreshold
      ptype=RegExp
      pattern=^NEW_HOST$
      desc=many hosts
      action=write - incident
      window=86400
      thresh=HOSTS
      """;

  private SecYardstick() {}

  /** {@code log} is one job's, in which so many {@code hosts} fail. */
  static double seconds(BenchmarkContext context, Path log, int hosts)
      throws IOException, InterruptedException {
    String rules =
        THRESHOLD.replace("HOSTS", Integer.toString(hosts))
            + "\ntype=Single\nptype=RegExp\ndesc=error\naction=event MATCHED $0\npattern="
            + String.join("|", ErrorPhrases.ALL)
            + "\n";
    Path file = FileWrites.text(context.folder().resolve("rules.sec"), rules);
    BenchmarkContext.Finished run =
        context.finish(
            new ProcessBuilder("sec", "--conf=" + file, "--input=" + log, "--notail", "--debug=2"));
    context.check(run.output().equals("incident\n"), "SEC to find the one incident");
    return run.seconds();
  }
}
