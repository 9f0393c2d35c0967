package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The correlation stages on a clock that the test moves, with what they have published. */
final class DrivenCorrelators
    implements NodeCorrelator.Output, JobCorrelator.Output, ClusterCorrelator.Output {
  static final Instant T0 = Instant.parse("2025-03-04T10:00:00Z");
  static final Instant STARTED = Instant.parse("2026-01-01T00:00:00Z");

  final Map<String, Incident> incidents = new TreeMap<>();
  final List<String> superseded = new ArrayList<>();
  final List<String> settled = new ArrayList<>();
  final Map<String, Rollup> rollups = new TreeMap<>();
  final List<Instant> revisions = new ArrayList<>();

  final List<SetAside.Failure> failures = new ArrayList<>();

  /** Whether the reading lags behind the logs. */
  boolean behind;

  /** These take effect at a restart. */
  Advice advice = SimulatedIncident.NO_ADVICE;

  CorrelationPolicy clusterPolicy;
  Executor background = Runnable::run;

  private final Table<NodeCorrelator.NodeSummary> nodeSummaries = new MemoryTable<>();
  private final Table<NodeCorrelator.StoredAllocation> storedAllocations = new MemoryTable<>();
  private final Table<JobCorrelator.JobState> jobStates = new MemoryTable<>();
  private final Table<JobCorrelator.StoredSummary> jobSummaries = new MemoryTable<>();
  private final Table<EventSummary> parts = new MemoryTable<>();
  private final Table<JobCorrelator.StoredJob> runs = new MemoryTable<>();
  private final Table<ClusterCorrelator.StoredIncident> storedIncidents = new MemoryTable<>();
  private final Table<ClusterCorrelator.ClusterState> clusterStates = new MemoryTable<>();
  private final Table<EventSummary> portEvents = new MemoryTable<>();
  private final CorrelationPolicy policy;
  private Inventories inventories = new Inventories(List.of());
  private ClusterCorrelator clusters;
  private NodeCorrelator nodes;
  private JobCorrelator correlator;
  private Instant now = STARTED;

  DrivenCorrelators(CorrelationPolicy policy) {
    this.policy = policy;
    clusterPolicy = policy;
    restart();
  }

  static Event event(
      Subject subject, String host, Integer rank, EventClass eventClass, long second) {
    var time = T0.plusSeconds(second);
    return new EventBuilder(
            Ids.of(time, subject.name(), "" + host, "" + rank),
            "c",
            subject,
            "f",
            time,
            TimeSource.LINE,
            eventClass,
            "rule." + Words.of(eventClass),
            "text of " + host)
        .sequence(second)
        .system(subject.kind() == Subject.Kind.NODE)
        .file("f")
        .lineTime(time)
        .host(host)
        .rank(rank)
        .job(subject.isJob() ? subject.name() : null)
        .build();
  }

  static Event transport(String job, int node, long second) {
    return event(Subject.job(job), "n" + node, node, EventClass.TRANSPORT, second);
  }

  static Job job(String id, String nodes, long from, Long to) {
    return new Job(
        "c",
        id,
        null,
        null,
        "ada",
        null,
        null,
        null,
        T0.plusSeconds(from),
        to == null ? null : T0.plusSeconds(to),
        nodes,
        null);
  }

  void restart() {
    nodes = new NodeCorrelator(policy, nodeSummaries, storedAllocations);
    var setAside = new SetAside(failures::add);
    correlator =
        new JobCorrelator(
            new IncidentAnalyzer(policy, advice), setAside, jobStates, jobSummaries, parts, runs);
    clusters =
        new ClusterCorrelator(
            clusterPolicy, setAside, storedIncidents, clusterStates, portEvents, background);
  }

  Event sees(Event event) {
    return nodes.observe(inventories.enrich(event), now);
  }

  void seesNodes(String job, int from, int to, long second) {
    IntStream.rangeClosed(from, to).forEach(node -> sees(transport(job, node, second)));
  }

  void learns(Job job) {
    job.allocations(host -> host).forEach(allocation -> nodes.allocate(allocation, now));
    JobCorrelator.subjectsOf(job).forEach(subject -> correlator.record(subject, job, now));
  }

  void learns(List<Nic> inventory) {
    inventories = new Inventories(inventory);
    correlator.reconsider();
    clusters.reconsider();
  }

  List<Incident> after(Duration wait) {
    return after(wait, now.plus(wait).minus(policy.closeAfter()));
  }

  /** Time in which the logs are not read. */
  List<Incident> afterOutage(Duration wait) {
    return after(wait, Instant.MIN);
  }

  private List<Incident> after(Duration wait, Instant silentUpTo) {
    now = now.plus(wait);
    nodes.flush(this);
    correlator.reconsiderSome(now);
    correlator.tick(now, silentUpTo, behind, inventories, this);
    clusters.tick(now, silentUpTo, inventories, this);
    settled.addAll(clusters.expire(now));
    nodes.expire(now);
    correlator.expire(now);
    // Former ids tell of the order of arrival, on which nothing else may depend.
    return incidents.values().stream().map(incident -> incident.formerly(Stream.empty())).toList();
  }

  List<Incident> soon() {
    return after(Duration.ofSeconds(2));
  }

  /** The rows that a revision reads. */
  int jobSummaryRows() {
    return jobSummaries.values("").size();
  }

  int storedRows() {
    return Stream.of(
            nodeSummaries,
            storedAllocations,
            jobStates,
            jobSummaries,
            parts,
            runs,
            storedIncidents,
            clusterStates,
            portEvents)
        .mapToInt(table -> table.values("").size())
        .sum();
  }

  @Override
  public void summary(EventSummary summary) {
    if (PortEvent.is(summary.first())) {
      clusters.filePortEvent(summary);
    } else {
      correlator.file(summary, now);
    }
  }

  @Override
  public void withdrawal(WithdrawnSummary withdrawal) {
    correlator.withdraw(withdrawal, now);
  }

  @Override
  public void incident(Incident incident, Instant revision) {
    incidents.put(incident.id(), incident);
    revisions.add(revision);
  }

  @Override
  public void superseded(SupersededIncident gone, Instant revision) {
    incidents.remove(gone.id());
    superseded.add(gone.id());
  }

  @Override
  public void superseded(SupersededIncident gone) {
    clusters.supersede(gone, now);
  }

  @Override
  public void report(IncidentReport report) {
    clusters.file(report, now);
  }

  @Override
  public void rollup(Rollup rollup) {
    rollups.put(rollup.id(), rollup);
  }

  @Override
  public void rollup(Rollup rollup, Instant revision) {
    rollup(rollup);
  }
}
