package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.verdict.EndingAnalyzer;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the correlation stages in one process, for evidence that has an end. */
public final class Analysis {
  /** The evidence is all there at once, so no arrival time tells any of it apart. */
  private static final Instant ARRIVAL = Instant.EPOCH;

  /**
   * What the evidence shows.
   *
   * @param incidents newest first; closed, but for those of parts that are still down
   * @param endings of the jobs that have no incident
   * @param warnings what jobs and nodes printed and ran on past
   * @param setAside what could not be judged, and is missing from the incidents and endings
   */
  public record Result(
      List<Incident> incidents,
      List<Ending> endings,
      List<Warning> warnings,
      List<SetAside.Failure> setAside) {}

  private final IncidentAnalyzer analyzer;
  private final Inventories inventories;
  private final NodeCorrelator tally;
  private final JobCorrelator correlator;
  private final ClusterCorrelator clusters;
  private final Map<String, List<Job>> runs = new HashMap<>();
  private final MemoryTable<JobCorrelator.JobState> jobStates = new MemoryTable<>();
  private final List<SetAside.Failure> failures = new ArrayList<>();
  private final SetAside setAside = new SetAside(failures::add);

  public Analysis(IncidentAnalyzer analyzer, Inventories inventories, List<Job> jobs) {
    this.analyzer = analyzer;
    this.inventories = inventories;
    tally = new NodeCorrelator(analyzer.policy(), new MemoryTable<>(), new MemoryTable<>());
    correlator =
        new JobCorrelator(analyzer, setAside, jobStates, new MemoryTable<>(), new MemoryTable<>());
    clusters =
        new ClusterCorrelator(
            analyzer.policy(),
            setAside,
            new MemoryTable<>(),
            new MemoryTable<>(),
            new MemoryTable<>());
    for (Job job : jobs) {
      job.allocations(inventories.of(job.cluster())::node)
          .forEach(allocation -> tally.allocate(allocation, ARRIVAL));
      for (String subject : JobCorrelator.subjectsOf(job)) {
        correlator.record(subject, job, ARRIVAL);
        runs.computeIfAbsent(subject, key -> new ArrayList<>()).add(job);
      }
    }
  }

  public void observe(Event event) {
    Event dated = FileEventTimes.date(event, subject -> runs.getOrDefault(subject, List.of()));
    tally.add(EventSummary.of(inventories.enrich(dated), analyzer.policy(), ARRIVAL), ARRIVAL);
  }

  /** Ends the fault that a part had at that time. */
  public void repair(String cluster, String component, Instant time) {
    observe(PortEvent.repair(cluster, component, time));
  }

  /** Call it once, after the last event. */
  public Result finish() {
    Wiring wiring = new Wiring();
    Instant silence = ARRIVAL.plus(analyzer.policy().closeAfter());
    tally.flush(wiring);
    JobOutputFiles.join(wiring.summaries).forEach(wiring::file);
    boolean more = true;
    while (more) {
      more = correlator.tick(silence, inventories, wiring);
    }
    clusters.tick(silence, Instant.MAX, inventories, wiring);
    List<Ending> endings =
        wiring.bySubject.values().stream()
            .filter(
                summaries -> summaries.stream().anyMatch(summary -> !Placement.is(summary.first())))
            .filter(summaries -> lacksIncident(summaries.get(0).subjectKey()))
            .flatMap(summaries -> ending(summaries).stream())
            .toList();
    return new Result(
        wiring.incidents.stream().sorted(Incident.NEWEST_FIRST).toList(),
        endings,
        Stream.concat(wiring.bySubject.values().stream(), Stream.of(wiring.portNotices))
            .flatMap(summaries -> Warning.among(summaries, analyzer.advice()).stream())
            .sorted(comparing(warning -> !warning.slow()))
            .toList(),
        List.copyOf(failures));
  }

  private boolean lacksIncident(String subject) {
    JobCorrelator.JobState state = jobStates.get(subject);
    return state != null && state.published().isEmpty() && !setAside.holds(subject);
  }

  private Optional<Ending> ending(List<EventSummary> summaries) {
    List<EventSummary> sorted = summaries.stream().sorted(EventSummary.EARLIEST_FIRST).toList();
    return setAside
        .verdict(
            sorted.get(0).first(),
            () ->
                new EndingAnalyzer(analyzer.policy(), analyzer.advice())
                    .analyze(sorted, lastRun(sorted), inventories))
        .flatMap(ending -> ending);
  }

  /** Ids are reused, so a run that began after the last line is another job's. */
  private @Nullable Job lastRun(List<EventSummary> sorted) {
    EventSummary last = sorted.get(sorted.size() - 1);
    Duration gap = analyzer.policy().gap();
    return runs.getOrDefault(last.subjectKey(), List.of()).stream()
        .filter(run -> run.start().isBefore(last.time().plus(gap)))
        .max(comparing(Job::start).thenComparing(run -> run.end() != null))
        .orElse(null);
  }

  /** Each stage runs once, with all of its input, so nothing is ever withdrawn or superseded. */
  private final class Wiring
      implements NodeCorrelator.Output, JobCorrelator.Output, ClusterCorrelator.Output {
    final Map<String, List<EventSummary>> bySubject = new TreeMap<>();
    final List<EventSummary> summaries = new ArrayList<>();
    final List<EventSummary> portNotices = new ArrayList<>();
    final List<Incident> incidents = new ArrayList<>();

    @Override
    public void summary(EventSummary summary) {
      summaries.add(summary);
    }

    void file(EventSummary summary) {
      if (PortEvent.is(summary.first())) {
        clusters.filePortEvent(summary);
        PortEvent.of(summary.first())
            .filter(port -> port.state() == PortEvent.State.NOTED)
            .ifPresent(port -> portNotices.add(summary));
        return;
      }
      bySubject.computeIfAbsent(summary.subjectKey(), key -> new ArrayList<>()).add(summary);
      correlator.file(summary, ARRIVAL);
    }

    @Override
    public void report(IncidentReport report) {
      clusters.file(report, ARRIVAL);
    }

    @Override
    public void incident(Incident incident, Instant revision) {
      incidents.add(incident);
    }

    @Override
    public void withdrawal(WithdrawnSummary withdrawal) {}

    @Override
    public void superseded(SupersededIncident superseded) {}

    @Override
    public void superseded(SupersededIncident superseded, Instant revision) {}

    @Override
    public void rollup(Rollup rollup) {}

    @Override
    public void rollup(Rollup rollup, Instant revision) {}
  }
}
