package io.fabwatch.console.web;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.report.AnalysisReport;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.TextFile;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@code analyze} on logs that a user sends, with the stored inventory and job records.
 * Nothing is kept.
 */
public final class UploadAnalyzer {
  public static final int TEXT_LIMIT = 128 << 20;
  static final int EVENT_LIMIT = 100_000;

  /** The console may share its heap with the pipeline. */
  private static final long CHARACTER_LIMIT = 64 << 20;

  private static final int PROBLEMS_SHOWN = 10;

  /** A log, and the name from which its job may be told. */
  record Upload(String name, InputStream content) {}

  /** The logs of one request, and their cluster if it is not the configured one. */
  record Batch(List<Upload> uploads, @Nullable String cluster) {}

  /** {@code problems} are what the reader should know of how the answer was reached. */
  record Result(
      AnalysisReport answer, List<Job> jobs, Inventories inventories, List<String> problems) {}

  private final ConsoleQueries queries;
  private final ParseSettings parsing;
  private final IncidentAnalyzer analyzer;
  private final Semaphore turn = new Semaphore(1);

  UploadAnalyzer(ConsoleQueries queries, ParseSettings parsing, CorrelationPolicy policy) {
    this.queries = queries;
    this.parsing = parsing;
    analyzer = new IncidentAnalyzer(policy, parsing.catalogue());
  }

  /** Takes one request at a time, and reads its body only then, which bounds the memory. */
  Result analyze(Supplier<Batch> request, Instant now) {
    if (!turn.tryAcquire()) {
      throw new TooManyRequestsResponse("another log is being analysed; try again in a moment");
    }
    try {
      Batch batch = request.get();
      Collected collected = new Collected();
      List<String> problems = new ArrayList<>();
      ParseSettings settings =
          new ParseSettings(
              requireNonNullElse(batch.cluster(), parsing.cluster()),
              parsing.times(),
              parsing.fileNames(),
              parsing.catalogue(),
              parsing.stackTimeout(),
              true);
      FileParser parser =
          new FileParser(
              settings,
              collected,
              problem -> {
                if (problems.size() < PROBLEMS_SHOWN) {
                  problems.add(problem.getMessage() + "; skipped");
                }
              });
      List<Upload> all = batch.uploads();
      for (Upload upload : all) {
        try (TextFile file =
            TextFile.of(upload.name(), upload.content(), TEXT_LIMIT / all.size())) {
          parser.parse(file, now, null);
        }
      }
      return analyze(collected, settings.cluster(), problems);
    } finally {
      turn.release();
    }
  }

  private Result analyze(Collected collected, String cluster, List<String> problems) {
    List<Job> jobs = List.of();
    Inventories inventories = new Inventories(List.of());
    try {
      jobs =
          queries
              .jobs()
              .runs(
                  cluster,
                  collected.events.stream()
                      .map(Event::job)
                      .filter(Objects::nonNull)
                      .distinct()
                      .toList(),
                  null);
      inventories = queries.inventory().current();
    } catch (IOException e) {
      problems.add(
          "This answer rests on the log alone, with no inventory or job record: "
              + Failures.describe(e));
    }
    Analysis analysis = new Analysis(analyzer, inventories, jobs);
    collected.events.forEach(analysis::observe);
    return new Result(
        new AnalysisReport(analysis.finish(), collected.lines, Repairs.NONE),
        jobs,
        inventories,
        problems);
  }

  private static final class Collected implements ParseOutput {
    final List<Event> events = new ArrayList<>();
    final Map<LineOutcome, Long> lines = new EnumMap<>(LineOutcome.class);
    private long characters;

    @Override
    public void event(Event event) {
      characters += event.message().length();
      if (events.size() == EVENT_LIMIT || characters > CHARACTER_LIMIT) {
        throw new ContentTooLargeResponse(
            "the logs hold more errors than the console takes; run `fabwatch analyze` on them");
      }
      events.add(event);
    }

    @Override
    public void lines(LineOutcome outcome, long count) {
      lines.merge(outcome, count, Long::sum);
    }
  }
}
