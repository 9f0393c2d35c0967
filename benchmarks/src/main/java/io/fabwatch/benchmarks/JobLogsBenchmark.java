package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.files.FileArguments;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/**
 * {@code analyze} beside grep on a site's own job output, unpacked and repeated to 10,000 files.
 */
public final class JobLogsBenchmark implements Benchmark {
  private static final int FILES = 10_000;

  @Override
  public String name() {
    return "job-logs";
  }

  @Override
  public void run(BenchmarkContext context) throws IOException, InterruptedException {
    Path given = context.options().jobLogs();
    if (given == null) {
      context.report("`analyze` on real job files", "Not measured: --job-logs is not given");
      return;
    }
    Path folder = context.folder().resolve(name());
    Path first = folder.resolve("0");
    List<String> files = FileArguments.expand(List.of(given.toString()));
    context.check(!files.isEmpty(), given + " to hold files");
    for (String file : files) {
      Path copy =
          first.resolve(
              given.relativize(Path.of(file)).toString().replaceFirst("\\.(gz|bz2|zst)$", ""));
      try (InputStream in = TextFile.unpacked(Files.newInputStream(Path.of(file)))) {
        FileUtils.copyToFile(in, copy.toFile());
      }
    }
    JsonNode alone = answer(context.finish(analyze(context, first)));
    JsonNode once = alone.path("lines");
    int copies = (context.scaled(FILES) + files.size() - 1) / files.size();
    for (int copy = 1; copy < copies; copy++) {
      FileUtils.copyDirectory(first.toFile(), folder.resolve(Integer.toString(copy)).toFile());
    }
    String what =
        Words.count((long) copies * files.size(), "real job file")
            + " with "
            + Words.count(copies * once.path("matched").asLong(), "matched line");
    GrepYardstick.compare(
        context,
        what,
        folder,
        () -> {
          BenchmarkContext.Finished run = context.finish(analyze(context, folder));
          JsonNode answer = answer(run);
          context.check(
              verdicts(answer).containsAll(verdicts(alone)),
              "the copies to get the first's verdicts");
          JsonNode all = answer.path("lines");
          for (String outcome : List.of("in", "matched")) {
            context.check(
                all.path(outcome).asLong() == copies * once.path(outcome).asLong(),
                "each copy's lines to count as the first's");
          }
          return run.seconds();
        });
    FileUtils.deleteDirectory(folder.toFile());
  }

  private static ProcessBuilder analyze(BenchmarkContext context, Path folder) {
    return context.command("analyze", "--format=json", folder.toString());
  }

  private static JsonNode answer(BenchmarkContext.Finished run) throws IOException {
    return new ObjectMapper().readTree(run.output());
  }

  /** Copies whose names hold a job's id are one job, so only the distinct verdicts are compared. */
  private static Set<List<JsonNode>> verdicts(JsonNode answer) {
    Set<List<JsonNode>> verdicts = new HashSet<>();
    for (JsonNode incident : answer.path("incidents")) {
      verdicts.add(
          List.of(
              incident.path("jobs"),
              incident.at("/verdict/kind"),
              incident.at("/verdict/suspects")));
    }
    return verdicts;
  }
}
