package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.RecordedNodeFailure;
import io.fabwatch.core.incident.Triggers;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.ContentDigest;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The by-job stage: stores summaries under their subject, and keeps that subject's published
 * incidents equal to what its evidence now says.
 *
 * <p>Event time alone decides what belongs together. The wall clock decides only when to publish
 * and when evidence is forgotten, and {@link SilenceTimer} when an incident closes, so no job's
 * clock can affect another job.
 */
public final class JobCorrelator {
  private static final Duration REVISION_PAUSE = Duration.ofMillis(500);

  /** A revision reads all of a subject's evidence, so large subjects are revised less often. */
  private static final Duration PAUSE_PER_SUMMARY = Duration.ofNanos(100_000);

  /** While the reading is behind, revisions are out of date at once, and large ones hold it up. */
  private static final int PAUSES_BEHIND = 10;

  /** Thousands can fall due at once, and a tick must fit in a transaction. */
  private static final int SUBJECTS_PER_TICK = 500;

  /**
   * The subjects that only the inventory may have changed, with and without an open incident. That
   * is all of them after a restart, and new evidence must not wait for them.
   */
  private static final int OPEN_RECONSIDERED_AT_ONCE = 20;

  private static final int CLOSED_RECONSIDERED_AT_ONCE = 2;

  /** The subjects on one node in each tick, while a job-wide failure may lie unread in the logs. */
  private static final int ONE_NODE_PER_TICK_BEHIND = 4;

  private static final int SUMMARIES_PER_TICK = 50_000;

  /**
   * What is kept of a subject besides its evidence.
   *
   * @param revision the time of the last revision; it only grows, so it serves as a version
   * @param restsUntil no revision comes before this
   * @param due when the next revision is needed
   * @param published a digest of each published incident, by id
   * @param open when each open incident was last heard, by id
   * @param silentUpTo incidents that were last heard by then are closed
   */
  public record JobState(
      Instant revision,
      Instant restsUntil,
      Instant due,
      Map<String, String> published,
      Map<String, Instant> open,
      @Nullable Instant silentUpTo) {

    /** An older release stored no {@code silentUpTo}, and went by the wall clock. */
    Instant closedUpTo(CorrelationPolicy policy) {
      return requireNonNullElse(silentUpTo, revision.minus(policy.closeAfter()));
    }

    /** When the rest would end if the part that is for the subject's size were so much longer. */
    Instant restsUntil(int factor) {
      if (published.isEmpty()) {
        return restsUntil; // Its first incident may be about to page.
      }
      Duration forSize = Duration.between(revision.plus(REVISION_PAUSE), restsUntil);
      return restsUntil.plus(forSize.multipliedBy(factor - 1L));
    }

    JobState dueAt(Instant time) {
      return new JobState(revision, restsUntil, time, published, open, silentUpTo);
    }
  }

  /** A stored summary, which came after the job state's revision {@code since}. */
  public record StoredSummary(
      @StoredAs("sighting") EventSummary summary, Instant since, boolean withdrawn) {}

  /** A stored job record. */
  public record StoredJob(Job job, Instant expires) {}

  /** Where revisions go. A later revision replaces an earlier one. */
  public interface Output {
    void report(IncidentReport report);

    void superseded(SupersededIncident superseded);

    void rollup(Rollup rollup, Instant revision);
  }

  /**
   * A revision that is under way. {@code summaries} are the {@code stored} ones after compaction.
   */
  private record Revision(
      String subject,
      JobState jobState,
      List<StoredSummary> stored,
      List<EventSummary> summaries,
      List<Job> jobs,
      Instant time,
      Instant restsUntil,
      Instant closedUpTo) {
    String cluster() {
      return stored.get(0).summary().first().cluster();
    }

    JobState jobState(Instant due, Map<String, String> published, Map<String, Instant> open) {
      return new JobState(time, restsUntil, due, published, open, closedUpTo);
    }
  }

  private record AnalyzedBurst(Burst burst, IncidentReport report) {}

  private final IncidentAnalyzer analyzer;
  private final SetAside setAside;
  private final CorrelationPolicy policy;
  private final Table<JobState> jobStates;
  private final Table<StoredSummary> storedSummaries;
  private final Table<StoredJob> runs;
  private final SummaryCompaction compaction;
  private final ExpirySweep<StoredJob> runSweep;
  private final RevisionQueue dueQueue = new RevisionQueue();
  private final Deque<String> openToReconsider = new ArrayDeque<>();
  private final Deque<String> closedToReconsider = new ArrayDeque<>();

  /** By when a subject's longest silent open incident was last heard. */
  private final DueQueue closing = new DueQueue();

  /** For evidence that has an end, and fits in memory. */
  public JobCorrelator(
      IncidentAnalyzer analyzer,
      SetAside setAside,
      Table<JobState> jobStates,
      Table<StoredSummary> storedSummaries,
      Table<StoredJob> runs) {
    this(analyzer, setAside, jobStates, storedSummaries, new MemoryTable<>(), runs);
  }

  public JobCorrelator(
      IncidentAnalyzer analyzer,
      SetAside setAside,
      Table<JobState> jobStates,
      Table<StoredSummary> storedSummaries,
      Table<EventSummary> parts,
      Table<StoredJob> runs) {
    this.analyzer = analyzer;
    this.setAside = setAside;
    this.policy = analyzer.policy();
    this.jobStates = jobStates;
    this.storedSummaries = storedSummaries;
    this.runs = runs;
    compaction = new SummaryCompaction(policy, parts);
    runSweep = new ExpirySweep<>(runs, policy.sweepPause());
    jobStates.scan("", this::schedule);
  }

  public void file(EventSummary summary, Instant now) {
    String subject = summary.subjectKey();
    JobState jobState = touch(subject, now);
    storedSummaries.put(
        subject + summary.key(), new StoredSummary(summary, jobState.revision(), false));
    String host = summary.first().host();
    if (host != null && !Placement.is(summary.first())) {
      dueQueue.heard(subject, host, jobState.restsUntil());
    }
  }

  public void withdraw(WithdrawnSummary withdrawal, Instant now) {
    String subject = withdrawal.subject().key(withdrawal.cluster());
    StoredSummary stored = storedSummaries.get(subject + withdrawal.key());
    EventSummary summary =
        stored != null ? stored.summary() : compaction.part(subject, withdrawal.key());
    if (summary != null) {
      storedSummaries.put(
          subject + withdrawal.key(),
          new StoredSummary(summary, touch(subject, now).revision(), true));
    }
  }

  /** The subjects that need a job's record: one for each id under which logs may name it. */
  public static List<String> subjectsOf(Job job) {
    return Stream.concat(Stream.of(job.subject()), job.aliases().stream())
        .map(id -> Subject.job(id).key(job.cluster()))
        .toList();
  }

  /** Takes a job's record, and the node failure that it tells of as evidence. */
  public void record(String subject, Job job, Instant now) {
    StoredJob known = runs.get(subject + job.runId());
    recordRun(subject, job, now);
    Optional<Event> failure = RecordedNodeFailure.of(job);
    // The same record comes with every poll, and must not keep its incident open.
    if (known == null || !failure.equals(RecordedNodeFailure.of(known.job()))) {
      failure
          .map(event -> EventSummary.of(event, policy, now))
          .filter(summary -> summary.subjectKey().equals(subject))
          .ifPresent(summary -> file(summary, now));
    }
  }

  /** Takes only the record, for a caller that knows of runs before their time. */
  public void recordRun(String subject, Job job, Instant now) {
    StoredJob known = runs.get(subject + job.runId());
    if (known != null && Job.undoesFinish(known.job().end(), job.end())) {
      return;
    }
    runs.put(
        subject + job.runId(), new StoredJob(job, NodeCorrelator.expiry(job.end(), policy, now)));
    if (jobStates.get(subject) != null) {
      touch(subject, now);
      if (known == null) {
        splitMergedAtRequeue(subject);
      }
    }
  }

  private void splitMergedAtRequeue(String subject) {
    List<Job> jobs = jobsOf(subject);
    List<StoredSummary> merged =
        jobs.size() < 2
            ? List.of()
            : storedSummaries.values(subject).stream()
                .filter(entry -> SummaryCompaction.isMerged(entry.summary()))
                .toList();
    if (!merged.isEmpty()) {
      replaceStored(
          subject, merged, compaction.remake(subject, Set.of(), summariesOf(merged, false), jobs));
    }
  }

  private List<Job> jobsOf(String subject) {
    return runs.values(subject).stream().map(StoredJob::job).toList();
  }

  /** Has every incident analyzed again, as is needed when the inventory changes. */
  public void reconsider() {
    openToReconsider.clear();
    closedToReconsider.clear();
    jobStates.scan(
        "",
        (subject, jobState) -> {
          if (!jobState.open().isEmpty()) {
            openToReconsider.add(subject);
          } else if (!jobState.published().isEmpty()) {
            closedToReconsider.add(subject);
          }
        });
  }

  /** Makes the next few subjects due that {@link #reconsider} asked for. */
  public void reconsiderSome(Instant now) {
    touchNext(openToReconsider, OPEN_RECONSIDERED_AT_ONCE, now);
    touchNext(closedToReconsider, CLOSED_RECONSIDERED_AT_ONCE, now);
  }

  private void touchNext(Deque<String> subjects, int most, Instant now) {
    for (int i = 0; i < most && !subjects.isEmpty(); i++) {
      String subject = subjects.remove();
      if (jobStates.get(subject) != null) {
        touch(subject, now);
      }
    }
  }

  /** A tick for a caller whose reading never lags, so that all time without evidence is silence. */
  public boolean tick(Instant now, Inventories inventories, Output output) {
    return tick(now, now.minus(policy.closeAfter()), false, inventories, output);
  }

  /**
   * Revises a batch of the subjects that are due, and returns whether there were any. Incidents
   * that were last heard at or before {@code silentUpTo} close. While the reading is {@code behind}
   * the logs, most of the time is left to it.
   */
  public boolean tick(
      Instant now, Instant silentUpTo, boolean behind, Inventories inventories, Output output) {
    closing.takeDue(silentUpTo).forEach(subject -> touch(subject, now));
    int read = 0;
    int notUrgent = 0;
    for (int i = 0; i < SUBJECTS_PER_TICK && read < SUMMARIES_PER_TICK; i++) {
      Optional<String> due = dueQueue.takeUrgent(now);
      if (due.isEmpty() && (!behind || notUrgent++ < ONE_NODE_PER_TICK_BEHIND)) {
        due = dueQueue.takeAny(now);
      }
      if (due.isEmpty()) {
        return i > 0;
      }
      if (behind
          && requireNonNull(jobStates.get(due.get())).restsUntil(PAUSES_BEHIND).isAfter(now)) {
        dueQueue.putBack(due.get(), now.plus(REVISION_PAUSE));
      } else {
        read += revise(due.get(), now, silentUpTo, inventories, output);
      }
    }
    return true;
  }

  /**
   * Forgets a batch of old rows, but no job record that evidence still refers to. Returns whether
   * there are more to check.
   */
  public boolean expire(Instant now) {
    boolean moreParts = compaction.expire(now);
    boolean moreRuns =
        runSweep.step(
            now,
            run ->
                run.expires().isBefore(now)
                    && subjectsOf(run.job()).stream()
                        .allMatch(subject -> jobStates.get(subject) == null));
    return moreParts || moreRuns;
  }

  private JobState touch(String subject, Instant now) {
    JobState jobState =
        requireNonNullElse(
            jobStates.get(subject),
            new JobState(Instant.EPOCH, now, Instant.MAX, Map.of(), Map.of(), null));
    Instant due = jobState.restsUntil();
    if (due.isBefore(jobState.due())) {
      jobStates.put(subject, jobState.dueAt(due));
      dueQueue.set(subject, due);
    } else if (setAside.holds(subject)) {
      dueQueue.set(subject, due);
    }
    return jobState;
  }

  private void save(String subject, JobState jobState) {
    jobStates.put(subject, jobState);
    schedule(subject, jobState);
  }

  private void schedule(String subject, JobState jobState) {
    dueQueue.set(subject, jobState.due());
    if (!jobState.open().isEmpty()) {
      closing.set(subject, Collections.min(jobState.open().values()));
    }
  }

  /** Returns how many summaries it read. */
  private int revise(
      String subject, Instant now, Instant silentUpTo, Inventories inventories, Output output) {
    closing.cancel(subject);
    JobState jobState = requireNonNull(jobStates.get(subject));
    Instant revision = Collections.max(List.of(now, jobState.revision().plusMillis(1)));
    List<StoredSummary> stored = storedSummaries.values(subject);
    List<Job> jobs = jobsOf(subject);
    List<EventSummary> summaries =
        compaction.compact(
            compaction.without(summariesOf(stored, true), summariesOf(stored, false), jobs), jobs);
    changedRollups(subject, stored, summaries, jobState.revision())
        .forEach(rollup -> output.rollup(rollup, revision));

    Instant closedUpTo = Collections.max(List.of(silentUpTo, jobState.closedUpTo(policy)));
    Instant restsUntil =
        now.plus(REVISION_PAUSE).plus(PAUSE_PER_SUMMARY.multipliedBy(summaries.size()));
    Revision next =
        new Revision(subject, jobState, stored, summaries, jobs, revision, restsUntil, closedUpTo);
    setAside
        .verdict(stored.get(0).summary().first(), () -> analyze(next, inventories))
        .ifPresentOrElse(
            bursts -> publish(next, bursts, now, output), () -> postpone(next, now, output));
    JobState revised = jobStates.get(subject);
    if (revised == null || revised.open().isEmpty()) {
      dueQueue.forgetReporters(subject);
    }
    return stored.size();
  }

  private List<AnalyzedBurst> analyze(Revision next, Inventories inventories) {
    List<Job> jobs = next.jobs();
    List<AnalyzedBurst> analyzed = new ArrayList<>();
    List<EventSummary> summaries =
        OtherZones.corrected(next.summaries(), jobs, policy.gap(), inventories);
    for (Burst burst : Burst.split(summaries, jobs, policy.gap())) {
      Incident.State state =
          burst.lastHeard().isAfter(next.closedUpTo())
              ? Incident.State.OPEN
              : Incident.State.CLOSED;
      analyzed.add(new AnalyzedBurst(burst, analyzer.analyze(burst, state, inventories)));
    }
    return analyzed;
  }

  private void publish(Revision next, List<AnalyzedBurst> bursts, Instant now, Output output) {
    Instant horizon = now.minus(policy.retention());
    Set<String> superseded = new TreeSet<>(next.jobState().published().keySet());
    Map<String, String> published = new TreeMap<>();
    Map<String, Instant> open = new TreeMap<>();
    Set<String> inUse = new HashSet<>();
    List<Instant> deadlines = new ArrayList<>();
    for (AnalyzedBurst analyzed : bursts) {
      Burst burst = analyzed.burst();
      Incident incident = analyzed.report().incident();
      String digest = ContentDigest.of(analyzed.report());
      if (!digest.equals(next.jobState().published().get(incident.id()))) {
        output.report(analyzed.report());
      }
      superseded.remove(incident.id());
      if (incident.state() == Incident.State.OPEN) {
        open.put(incident.id(), burst.lastHeard());
        deadlines.add(now.plus(policy.retention())); // Silence will call for it sooner.
      } else if (burst.lastHeard().isAfter(horizon)) {
        deadlines.add(burst.lastHeard().plus(policy.retention()));
      } else {
        continue;
      }
      published.put(incident.id(), digest);
      Stream.concat(burst.fabric().stream(), burst.context().stream())
          .forEach(summary -> inUse.add(summary.key()));
    }
    superseded.forEach(id -> output.superseded(new SupersededIncident(next.cluster(), id)));

    deadlines.addAll(forgetOld(next, inUse, now));
    if (deadlines.isEmpty()) {
      jobStates.remove(next.subject());
    } else {
      Instant due = Collections.max(List.of(next.restsUntil(), Collections.min(deadlines)));
      save(next.subject(), next.jobState(due, published, open));
    }
  }

  /**
   * Leaves the incidents of a subject that could not be analyzed as they are. Those that are open
   * can then never close, so they are withdrawn with the last of the evidence.
   */
  private void postpone(Revision next, Instant now, Output output) {
    JobState before = next.jobState();
    List<Instant> deadlines = forgetOld(next, Set.of(), now);
    if (deadlines.isEmpty()) {
      before
          .open()
          .keySet()
          .forEach(id -> output.superseded(new SupersededIncident(next.cluster(), id)));
      jobStates.remove(next.subject());
      setAside.forget(next.subject());
    } else {
      // The job state stays due, so a restart, which may bring the fix, tries again at once.
      jobStates.put(
          next.subject(), next.jobState(next.restsUntil(), before.published(), before.open()));
      dueQueue.set(next.subject(), Collections.max(deadlines));
    }
  }

  /** Returns when each summary that is kept without being in use will be too old. */
  private List<Instant> forgetOld(Revision next, Set<String> inUse, Instant now) {
    List<Job> jobs = next.jobs();
    List<EventSummary> wanted =
        next.summaries().stream()
            .filter(summary -> inUse.contains(summary.key()) || expiry(summary, jobs).isAfter(now))
            .toList();
    List<EventSummary> kept = Triggers.remainder(next.summaries(), wanted, jobs, policy.gap());
    replaceStored(next.subject(), next.stored(), kept);
    return kept.stream()
        .filter(summary -> !inUse.contains(summary.key()))
        .map(summary -> expiry(summary, jobs))
        .toList();
  }

  /** Ranks are placed once, and may hang days later, so placements last as long as the job. */
  private Instant expiry(EventSummary summary, List<Job> jobs) {
    Instant needed = summary.arrived();
    if (Placement.is(summary.first())) {
      for (Job run : jobs) {
        Instant end = requireNonNullElse(run.end(), run.start().plus(NodeCorrelator.LONGEST_RUN));
        needed = end.isAfter(needed) ? end : needed;
      }
    }
    return needed.plus(policy.retention());
  }

  private static List<EventSummary> summariesOf(List<StoredSummary> stored, boolean withdrawn) {
    return stored.stream()
        .filter(entry -> entry.withdrawn() == withdrawn)
        .map(StoredSummary::summary)
        .toList();
  }

  /** Leaves exactly {@code kept} in the table, and writes only the summaries that changed. */
  private void replaceStored(String subject, List<StoredSummary> stored, List<EventSummary> kept) {
    Map<String, EventSummary> before = new HashMap<>();
    stored.forEach(entry -> before.put(entry.summary().key(), entry.summary()));
    for (EventSummary summary : kept) {
      if (!summary.equals(before.remove(summary.key()))) {
        storedSummaries.put(
            subject + summary.key(), new StoredSummary(summary, Instant.EPOCH, false));
      }
    }
    before.keySet().forEach(key -> storedSummaries.remove(subject + key));
  }

  /** The job's rollups that changed since a revision. One that lost all it had is now zero. */
  private Collection<Rollup> changedRollups(
      String key, List<StoredSummary> stored, List<EventSummary> summaries, Instant revision) {
    Subject subject = stored.get(0).summary().first().subject();
    if (!subject.isJob()) {
      return List.of();
    }
    Map<String, Rollup> changed = new TreeMap<>();
    stored.stream()
        .filter(entry -> entry.since().equals(revision) && !Placement.is(entry.summary().first()))
        .filter(entry -> !RecordedNodeFailure.is(entry.summary().first()))
        .map(entry -> Rollup.empty(Rollup.By.JOB, subject.name(), entry.summary().first()))
        .distinct()
        .forEach(rollup -> changed.put(rollup.id(), rollup));
    List<EventSummary> slots = new ArrayList<>(summaries);
    if (slots.removeIf(SummaryCompaction::isMerged)) {
      changed.values().stream()
          .map(Rollup::minute)
          .distinct()
          .forEach(minute -> slots.addAll(compaction.parts(key, minute)));
    }
    slots.removeIf(summary -> RecordedNodeFailure.is(summary.first()));
    Rollup.of(Rollup.By.JOB, subject.name(), slots)
        .forEach(rollup -> changed.replace(rollup.id(), rollup));
    return changed.values();
  }
}
