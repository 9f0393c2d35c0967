package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.local.simulate.Workload;
import io.fabwatch.sinkelastic.client.DocumentReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;

/** Runs {@code analyze} as a whole process on a workload's files, and checks its answer. */
record AnalyzeProcess(BenchmarkContext context, Workload workload, Path logs)
    implements AutoCloseable {
  private static final Instant START = Instant.parse("2025-03-04T05:06:07Z");

  static AnalyzeProcess on(BenchmarkContext context, Workload workload) throws IOException {
    Path logs = Files.createTempDirectory(context.folder(), "logs");
    workload.write(logs, START);
    return new AnalyzeProcess(context, workload, logs);
  }

  List<Path> files() {
    return IntStream.range(0, workload.jobs())
        .mapToObj(job -> logs.resolve(workload.fileName(job)))
        .toList();
  }

  double seconds(String... options) throws IOException, InterruptedException {
    ProcessBuilder command = context.command("analyze", "--format=json");
    files().forEach(file -> command.command().add(file.toString()));
    Collections.addAll(command.command(), options);
    BenchmarkContext.Finished run = context.finish(command);
    JsonNode answer = new ObjectMapper().readTree(run.output());
    context.check(
        workload.isAnsweredBy(
            answer.path("incidents").valueStream().map(DocumentReader::incident).toList()),
        "one exact incident for each job");
    context.check(answer.at("/lines/in").asLong() == workload.lines(), "every line to be counted");
    return run.seconds();
  }

  Measurements seconds(int runs, String... options) throws IOException, InterruptedException {
    Measurements seconds = new Measurements();
    for (int run = 0; run < runs; run++) {
      seconds.add(seconds(options));
    }
    return seconds;
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteDirectory(logs.toFile());
  }
}
