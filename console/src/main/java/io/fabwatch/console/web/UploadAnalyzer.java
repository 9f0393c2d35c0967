package io.fabwatch.console.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.report.AnalysisReport;
import io.fabwatch.console.ticket.JobAnswer;
import io.fabwatch.console.ticket.JobAnswers;
import io.fabwatch.core.action.InvalidField;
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
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.NotText;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.sinkelastic.query.FoundJob;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.fabwatch.sinkelastic.query.StoredEvents;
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
import java.util.SortedSet;
import java.util.TreeSet;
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
  private static final int STORED_RUNS = 5;
  private static final int STORED_EVENTS = 5000;

  /** A log, and the name from which its job may be told. */
  record Upload(String name, InputStream content) {}

  /** The logs of one request, and their cluster and job if the user gave them. */
  record Batch(List<Upload> uploads, @Nullable String cluster, @Nullable String job) {}

  /** A log that was read. */
  record Input(String name, long lines) {}

  /**
   * @param problems what the reader should know of how the answer was reached
   * @param stored what the store says of the job that the user gave
   */
  record Result(
      AnalysisReport answer,
      String cluster,
      List<Input> inputs,
      List<Job> jobs,
      Inventories inventories,
      List<String> problems,
      @Nullable JobAnswer stored) {}

  private final ConsoleQueries queries;
  private final JobAnswers answers;
  private final ParseSettings parsing;
  private final IncidentAnalyzer analyzer;
  private final Semaphore turn = new Semaphore(1);

  UploadAnalyzer(
      ConsoleQueries queries, JobAnswers answers, ParseSettings parsing, CorrelationPolicy policy) {
    this.queries = queries;
    this.answers = answers;
    this.parsing = parsing;
    analyzer = new IncidentAnalyzer(policy, parsing.rules());
  }

  /** Takes one request at a time, and reads its body only then, which bounds the memory. */
  Result analyze(Supplier<Batch> request, Instant now) {
    if (!turn.tryAcquire()) {
      throw new TooManyRequestsResponse("another log is being analysed; try again in a moment");
    }
    try {
      return analyze(request.get(), now);
    } finally {
      turn.release();
    }
  }

  private Result analyze(Batch batch, Instant now) {
    List<String> problems = new ArrayList<>();
    JobAnswer stored = stored(batch, now, problems);
    String cluster =
        stored != null
            ? stored.job().cluster()
            : requireNonNullElse(batch.cluster(), parsing.cluster());
    Collected collected = new Collected();
    List<Input> inputs =
        read(
            batch.uploads(),
            cluster,
            stored != null ? stored.job().id() : batch.job(),
            now,
            collected,
            problems);
    List<Job> jobs = List.of();
    List<Event> system = List.of();
    Inventories inventories = new Inventories(List.of());
    try {
      List<String> ids =
          collected.events.stream().map(Event::job).filter(Objects::nonNull).distinct().toList();
      jobs = queries.jobs().runs(cluster, ids, null);
      inventories = queries.inventory().current();
      system = stored == null ? List.of() : systemEvents(stored.job(), now);
      if (batch.cluster() != null && !queries.clusters().has(cluster, now)) {
        problems.add(
            "Nothing is stored of a cluster "
                + InvalidField.quoted(cluster)
                + ", so this answer rests on the log alone.");
      }
    } catch (IOException e) {
      problems.add(
          "This answer rests on the log alone, with no inventory or job record: "
              + Failures.describe(e));
    }
    Analysis analysis = new Analysis(analyzer, inventories, jobs);
    system.forEach(analysis::observe);
    collected.events.forEach(analysis::observe);
    return new Result(
        new AnalysisReport(analysis.finish(), collected.lines, Repairs.NONE),
        cluster,
        inputs,
        jobs,
        inventories,
        problems,
        stored);
  }

  private @Nullable JobAnswer stored(Batch batch, Instant now, List<String> problems) {
    String job = batch.job();
    if (job == null) {
      return null;
    }
    try {
      List<FoundJob> found = answers.find(batch.cluster(), job);
      List<String> clusters = found.stream().map(FoundJob::cluster).distinct().sorted().toList();
      if (clusters.size() > 1) {
        throw new InvalidField(
            "cluster",
            "is missing, and "
                + String.join(" and ", clusters)
                + " each have a job "
                + InvalidField.quoted(job));
      }
      if (!found.isEmpty()) {
        return answers.answer(found.get(0), now);
      }
      problems.add("The " + JobAnswers.unknown(batch.cluster(), job) + ".");
    } catch (IOException e) {
      problems.add("The job could not be looked up: " + Failures.describe(e));
    }
    return null;
  }

  /** What the system logs of a job's nodes said while it ran, which its own output cannot show. */
  private List<Event> systemEvents(FoundJob job, Instant now) throws IOException {
    StoredEvents store = new StoredEvents(queries.scanner().elastic(), queries.scanner().indices());
    SortedSet<Event> events = new TreeSet<>(Event.EARLIEST_FIRST);
    for (Job run : job.runs().stream().limit(STORED_RUNS).toList()) {
      SearchFilter period =
          SearchFilter.ANY
              .inCluster(job.cluster())
              .during(run.start(), requireNonNullElse(run.end(), now));
      events.addAll(store.inSystemLogs(period, run.hosts(), STORED_EVENTS).items());
    }
    return List.copyOf(events);
  }

  /** What is not text is skipped, unless there is nothing else. */
  private List<Input> read(
      List<Upload> uploads,
      String cluster,
      @Nullable String job,
      Instant now,
      Collected collected,
      List<String> problems) {
    FileParser parser =
        new FileParser(
            new ParseSettings(
                cluster,
                parsing.times(),
                parsing.fileNames(),
                parsing.rules(),
                parsing.stackTimeout(),
                true,
                parsing.counterLimits()),
            collected,
            problem -> {
              if (problems.size() < PROBLEMS_SHOWN) {
                problems.add(problem.getMessage() + "; skipped");
              }
            });
    List<Input> inputs = new ArrayList<>();
    List<String> refused = new ArrayList<>();
    for (Upload upload : uploads) {
      long before = collected.total();
      try (TextFile file =
          TextFile.of(upload.name(), upload.content(), TEXT_LIMIT / uploads.size())) {
        parser.parse(file, now, job);
        inputs.add(new Input(upload.name(), collected.total() - before));
      } catch (NotText e) {
        refused.add(requireNonNull(e.getMessage()));
      }
    }
    if (inputs.isEmpty()) {
      throw new BadInput("nothing was read: " + String.join("; ", refused));
    }
    refused.forEach(refusal -> problems.add(refusal + "; skipped"));
    return inputs;
  }

  private static final class Collected implements ParseOutput {
    final List<Event> events = new ArrayList<>();
    final Map<LineOutcome, Long> lines = new EnumMap<>(LineOutcome.class);
    private long characters;

    long total() {
      return lines.values().stream().mapToLong(Long::longValue).sum();
    }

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
