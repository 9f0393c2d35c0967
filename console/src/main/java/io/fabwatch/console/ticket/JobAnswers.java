package io.fabwatch.console.ticket;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.history.JobHarm;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.FoundJob;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.JobFinder;
import io.fabwatch.sinkelastic.query.StoredEvents;
import io.fabwatch.sinkelastic.query.StoredInventory;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what became of a job from its stored records, incidents and events. */
public record JobAnswers(
    StoredInventory inventory,
    DocumentScanner scanner,
    IncidentAnalyzer analyzer,
    FileNames fileNames) {
  private static final int MOST_OUTCOMES = 20;
  private static final int MOST_INCIDENTS = 10_000;

  /** Of each end of a job's output, since the first lines say why and the last say how. */
  private static final int MOST_EVENTS = 1000;

  /** The jobs that go by an id or a file's name, the latest first. */
  public List<FoundJob> find(@Nullable String cluster, String name) throws IOException {
    return new JobFinder(
            scanner.elastic(),
            scanner.indices(),
            file -> Optional.ofNullable(fileNames.jobOf(file)))
        .find(cluster, name);
  }

  /** What to say if {@link #find} finds none. */
  public static String unknown(@Nullable String cluster, String name) {
    return "job "
        + name
        + " is unknown"
        + (cluster == null ? "" : " on cluster " + cluster)
        + ": nothing is stored of it, neither a record from the scheduler nor a recognised line";
  }

  public JobAnswer answer(FoundJob job, Instant now) throws IOException {
    List<Incident> own =
        incidents()
            .list(job.filter(), IncidentQueries.Traits.ANY, null, MOST_INCIDENTS)
            .items()
            .stream()
            .filter(incident -> incident.scope() == Incident.Scope.JOB)
            .toList();
    List<RunEvidence> runs =
        RunEvidence.of(job, own, output(job)).stream()
            .filter(run -> !job.isArray() || !run.isUneventful())
            // Of many runs, those with an incident are the ones to read.
            .sorted(comparing(run -> job.isArray() && run.incidents.isEmpty()))
            .toList();
    List<Action> actions = own.isEmpty() ? List.of() : scanner.actions();
    List<Outcome> outcomes = new ArrayList<>();
    for (RunEvidence run : runs.subList(0, Math.min(runs.size(), MOST_OUTCOMES))) {
      outcomes.add(outcome(run, actions, now));
    }
    return new JobAnswer(job, outcomes, runs.size() - outcomes.size());
  }

  private List<Event> output(FoundJob job) throws IOException {
    Hits<Event> first = events().earliest(job.filter(), MOST_EVENTS);
    List<Event> last =
        first.total() > MOST_EVENTS
            ? events().latest(job.filter(), MOST_EVENTS).items()
            : List.of();
    return Stream.concat(first.items().stream(), last.stream())
        .filter(event -> event.subject().isJob())
        .distinct()
        .toList();
  }

  private Outcome outcome(RunEvidence evidence, List<Action> actions, Instant now)
      throws IOException {
    Job run = evidence.run;
    Inventories inventories = inventory.current();
    List<RunFault> faults =
        run == null
            ? List.of()
            : new RunFaults(run, inventories.of(run.cluster())).find(events(), incidents(), now);
    List<Incident> all = withParents(evidence.incidents);
    Map<String, Incident> published = JobHarm.byId(Incident.withoutRecurrences(all));
    Map<String, Incident> counted =
        JobHarm.byId(Incident.withoutRecurrences(new Trails(actions, all).corrected(all)));
    JobHarm harm =
        JobHarm.among(
                counted.values().stream()
                    .filter(incident -> incident.scope() == Incident.Scope.JOB)
                    .toList(),
                counted)
            .orElse(null);
    if (harm == null) {
      Ending ending = ending(evidence, inventories);
      return new Outcome(
          evidence.job,
          run,
          ending != null ? ending.summary() : recordedEnd(evidence),
          null,
          null,
          null,
          ending,
          faults);
    }
    Incident incident = requireNonNull(published.get(harm.incident().id()));
    Incident cause =
        JobHarm.among(List.of(incident), published).map(JobHarm::cause).orElse(incident);
    Correction found = new Correction(harm.kind(), harm.cause().verdict().suspects());
    boolean corrected = !found.agreesWith(cause.verdict());
    return new Outcome(
        evidence.job,
        run,
        corrected
            ? "An operator found the cause to be "
                + Words.of(found.kind())
                + (found.suspects().isEmpty() ? "" : ": " + String.join(", ", found.suspects()))
                + "."
            : cause.verdict().summary(),
        incident,
        cause.equals(incident) ? null : cause,
        corrected ? found : null,
        null,
        faults);
  }

  private List<Incident> withParents(List<Incident> own) throws IOException {
    Map<String, Incident> byId = new HashMap<>();
    Deque<Incident> waiting = new ArrayDeque<>(own);
    while (!waiting.isEmpty()) {
      Incident incident = waiting.remove();
      if (byId.putIfAbsent(incident.id(), incident) == null
          && incident.parent() != null
          && !byId.containsKey(incident.parent())) {
        incidents()
            .byId(incident.parent())
            .filter(parent -> parent.scope() == Incident.Scope.FABRIC)
            .ifPresent(waiting::add);
      }
    }
    return List.copyOf(byId.values());
  }

  /**
   * Endings are not stored, so the events are judged again, without the faults that did no harm.
   */
  private @Nullable Ending ending(RunEvidence evidence, Inventories inventories) {
    Analysis analysis =
        new Analysis(analyzer, inventories, Stream.ofNullable(evidence.run).toList());
    evidence.events.stream()
        .filter(event -> !event.system() || !event.startsIncident())
        .sorted(Event.EARLIEST_FIRST)
        .forEach(event -> analysis.observe(event.heldBy(evidence.job)));
    return analysis.finish().endings().stream().findFirst().orElse(null);
  }

  /** All that can be said without an incident or an ending. */
  private static String recordedEnd(RunEvidence evidence) {
    Job run = evidence.run;
    String job = "Job " + evidence.job;
    String rest =
        evidence.events.stream().anyMatch(event -> !event.system() && event.fabric())
            ? " It printed fabric errors, of which no incident is stored."
            : " No error was recognised in its output, which may not have been read.";
    if (run == null) {
      return "The scheduler's record of job " + evidence.job + " has not arrived." + rest;
    }
    if (run.end() == null) {
      return job + " is still running, as far as the scheduler's records go." + rest;
    }
    String how =
        switch (requireNonNullElse(run.state(), "")) {
          case JobStates.COMPLETED -> " completed";
          case JobStates.FAILED -> " failed";
          case JobStates.TIMEOUT -> " reached its time limit";
          case JobStates.CANCELLED -> " was cancelled";
          case JobStates.REQUEUED -> " was requeued";
          case JobStates.OUT_OF_MEMORY -> " ran out of memory";
          case JobStates.NODE_FAIL -> " lost " + requireNonNullElse(run.failedNode(), "a node");
          case "" -> " ended";
          default -> " ended as " + run.state();
        };
    return job + how + ", according to the scheduler." + rest;
  }

  private IncidentQueries incidents() {
    return new IncidentQueries(scanner.elastic(), scanner.indices());
  }

  private StoredEvents events() {
    return new StoredEvents(scanner.elastic(), scanner.indices());
  }
}
