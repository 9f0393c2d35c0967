package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.Burst;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Policy;
import io.fabwatch.core.incident.Report;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.Agenda;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.state.Sweep;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.ContentDigest;
import io.fabwatch.core.verdict.Judge;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The by-job stage: files sightings under their subject, and keeps that subject's published
 * incidents equal to what its evidence now says.
 *
 * <p>Event time alone decides what belongs together. The wall clock decides only when to publish
 * and when evidence is forgotten, and {@link Silence} when an incident closes, so no job's clock
 * can affect another job.
 */
public final class Correlator {
  private static final Duration REVISION_PAUSE = Duration.ofMillis(500);

  /** A revision reads all of a subject's evidence, so large subjects are revised less often. */
  private static final Duration PAUSE_PER_SIGHTING = Duration.ofNanos(100_000);

  /** Thousands can fall due at once, and a tick must fit in a transaction. */
  private static final int SUBJECTS_PER_TICK = 500;

  private static final int SIGHTINGS_PER_TICK = 50_000;

  /**
   * The small header of a subject.
   *
   * @param revision the time of the last revision; it only grows, so it serves as a version
   * @param restsUntil no revision comes before this
   * @param due when the next revision is needed
   * @param published a digest of each published incident, by id
   * @param open when each open incident was last heard, by id
   * @param silentUpTo incidents that were last heard by then are closed
   */
  public record Docket(
      Instant revision,
      Instant restsUntil,
      Instant due,
      Map<String, String> published,
      Map<String, Instant> open,
      @Nullable Instant silentUpTo) {

    /** A docket from before {@code silentUpTo} was kept went by the wall clock. */
    Instant closedUpTo(Policy policy) {
      return requireNonNullElse(silentUpTo, revision.minus(policy.closeAfter()));
    }

    Docket dueAt(Instant time) {
      return new Docket(revision, restsUntil, time, published, open, silentUpTo);
    }
  }

  /** A stored sighting, filed after the docket's revision {@code since}. */
  public record Filed(Sighting sighting, Instant since, boolean withdrawn) {}

  /** A stored job record. */
  public record Run(Job job, Instant expires) {}

  /** Where revisions go. A later revision replaces an earlier one. */
  public interface Output {
    void report(Report report);

    void superseded(Superseded superseded);

    void rollup(Rollup rollup, Instant revision);
  }

  /** A revision that is under way. {@code sightings} are the {@code filed} ones after folding. */
  private record Revision(
      String subject,
      Docket docket,
      List<Filed> filed,
      List<Sighting> sightings,
      Instant time,
      Instant restsUntil,
      Instant closedUpTo) {
    String cluster() {
      return filed.get(0).sighting().first().cluster();
    }

    Docket docket(Instant due, Map<String, String> published, Map<String, Instant> open) {
      return new Docket(time, restsUntil, due, published, open, closedUpTo);
    }
  }

  private record Judged(Burst burst, Report report) {}

  private final Judge judge;
  private final SetAside setAside;
  private final Policy policy;
  private final Table<Docket> dockets;
  private final Table<Filed> files;
  private final Table<Run> runs;
  private final Folds folds;
  private final Sweep<Run> runSweep;
  private final Agenda agenda = new Agenda();

  /** By when a subject's longest silent open incident was last heard. */
  private final Agenda closing = new Agenda();

  /** For evidence that has an end, and fits in memory. */
  public Correlator(
      Judge judge, SetAside setAside, Table<Docket> dockets, Table<Filed> files, Table<Run> runs) {
    this(judge, setAside, dockets, files, new MemoryTable<>(), runs);
  }

  public Correlator(
      Judge judge,
      SetAside setAside,
      Table<Docket> dockets,
      Table<Filed> files,
      Table<Sighting> shelf,
      Table<Run> runs) {
    this.judge = judge;
    this.setAside = setAside;
    this.policy = judge.policy();
    this.dockets = dockets;
    this.files = files;
    this.runs = runs;
    folds = new Folds(policy, shelf);
    runSweep = new Sweep<>(runs, policy.sweepPause());
    dockets.scan("", this::schedule);
  }

  public void file(Sighting sighting, Instant now) {
    String subject = sighting.subjectKey();
    files.put(subject + sighting.key(), new Filed(sighting, touch(subject, now).revision(), false));
  }

  public void withdraw(Withdrawal withdrawal, Instant now) {
    String subject = withdrawal.subject().key(withdrawal.cluster());
    Filed filed = files.get(subject + withdrawal.key());
    Sighting sighting = filed != null ? filed.sighting() : folds.part(subject, withdrawal.key());
    if (sighting != null) {
      files.put(
          subject + withdrawal.key(), new Filed(sighting, touch(subject, now).revision(), true));
    }
  }

  /** The subjects that need a job's record: one for each id under which logs may name it. */
  public static List<String> subjectsOf(Job job) {
    return Stream.concat(Stream.of(job.subject()), job.aliases().stream())
        .map(id -> Subject.job(id).key(job.cluster()))
        .toList();
  }

  public void record(String subject, Job job, Instant now) {
    Run known = runs.get(subject + job.runId());
    if (known != null && Job.undoesFinish(known.job().end(), job.end())) {
      return;
    }
    runs.put(subject + job.runId(), new Run(job, NodeTally.expiry(job.end(), policy, now)));
    if (dockets.get(subject) != null) {
      touch(subject, now);
      if (known == null) {
        cutFoldsAtRequeue(subject);
      }
    }
  }

  private void cutFoldsAtRequeue(String subject) {
    List<Job> jobs = jobsOf(subject);
    List<Filed> folded =
        jobs.size() < 2
            ? List.of()
            : files.values(subject).stream()
                .filter(entry -> Folds.isFold(entry.sighting()))
                .toList();
    if (!folded.isEmpty()) {
      refile(subject, folded, folds.remake(subject, Set.of(), sightingsOf(folded, false), jobs));
    }
  }

  private List<Job> jobsOf(String subject) {
    return runs.values(subject).stream().map(Run::job).toList();
  }

  /** Has every incident judged again, as is needed when the inventory changes. */
  public void reconsider(Instant now) {
    List<String> subjects = new ArrayList<>();
    dockets.scan(
        "",
        (subject, docket) -> {
          if (!docket.published().isEmpty()) {
            subjects.add(subject);
          }
        });
    subjects.forEach(subject -> touch(subject, now));
  }

  /** A tick for a caller that has been given all evidence as it came. */
  public boolean tick(Instant now, Inventories inventories, Output output) {
    return tick(now, now.minus(policy.closeAfter()), inventories, output);
  }

  /**
   * Revises a batch of the subjects that are due, and returns whether there were any. Incidents
   * that were last heard at or before {@code silentUpTo} close.
   */
  public boolean tick(Instant now, Instant silentUpTo, Inventories inventories, Output output) {
    closing.takeDue(silentUpTo).forEach(subject -> touch(subject, now));
    int read = 0;
    for (int i = 0; i < SUBJECTS_PER_TICK && read < SIGHTINGS_PER_TICK; i++) {
      List<String> due = agenda.takeDue(now, 1);
      if (due.isEmpty()) {
        return i > 0;
      }
      read += revise(due.get(0), now, silentUpTo, inventories, output);
    }
    return true;
  }

  /** Forgets old job records, except those that evidence still refers to. */
  public void expire(Instant now) {
    folds.expire(now);
    runSweep.step(
        now,
        run ->
            run.expires().isBefore(now)
                && subjectsOf(run.job()).stream()
                    .allMatch(subject -> dockets.get(subject) == null));
  }

  private Docket touch(String subject, Instant now) {
    Docket docket =
        requireNonNullElse(
            dockets.get(subject),
            new Docket(Instant.EPOCH, now, Instant.MAX, Map.of(), Map.of(), null));
    Instant due = docket.restsUntil();
    if (due.isBefore(docket.due())) {
      dockets.put(subject, docket.dueAt(due));
      agenda.set(subject, due);
    } else if (setAside.holds(subject)) {
      agenda.set(subject, due);
    }
    return docket;
  }

  private void save(String subject, Docket docket) {
    dockets.put(subject, docket);
    schedule(subject, docket);
  }

  private void schedule(String subject, Docket docket) {
    agenda.set(subject, docket.due());
    if (!docket.open().isEmpty()) {
      closing.set(subject, Collections.min(docket.open().values()));
    }
  }

  /** Returns how many sightings it read. */
  private int revise(
      String subject, Instant now, Instant silentUpTo, Inventories inventories, Output output) {
    closing.cancel(subject);
    Docket docket = requireNonNull(dockets.get(subject));
    Instant revision = Collections.max(List.of(now, docket.revision().plusMillis(1)));
    List<Filed> filed = files.values(subject);
    List<Job> jobs = jobsOf(subject);
    List<Sighting> sightings =
        folds.fold(folds.without(sightingsOf(filed, true), sightingsOf(filed, false), jobs), jobs);
    changedRollups(subject, filed, sightings, docket.revision())
        .forEach(rollup -> output.rollup(rollup, revision));

    Instant closedUpTo = Collections.max(List.of(silentUpTo, docket.closedUpTo(policy)));
    Instant restsUntil =
        now.plus(REVISION_PAUSE).plus(PAUSE_PER_SIGHTING.multipliedBy(sightings.size()));
    Revision next =
        new Revision(subject, docket, filed, sightings, revision, restsUntil, closedUpTo);
    setAside
        .verdict(filed.get(0).sighting().first(), () -> judge(next, jobs, inventories))
        .ifPresentOrElse(
            judged -> publish(next, judged, now, output), () -> postpone(next, now, output));
    return filed.size();
  }

  private List<Judged> judge(Revision next, List<Job> jobs, Inventories inventories) {
    List<Judged> judged = new ArrayList<>();
    List<Sighting> sightings =
        OtherZones.corrected(next.sightings(), jobs, policy.gap(), inventories);
    for (Burst burst : Burst.split(sightings, jobs, policy.gap())) {
      Incident.State state =
          burst.lastHeard().isAfter(next.closedUpTo())
              ? Incident.State.OPEN
              : Incident.State.CLOSED;
      judged.add(new Judged(burst, judge.judge(burst, state, inventories)));
    }
    return judged;
  }

  private void publish(Revision next, List<Judged> verdicts, Instant now, Output output) {
    Instant horizon = now.minus(policy.retention());
    Set<String> superseded = new TreeSet<>(next.docket().published().keySet());
    Map<String, String> published = new TreeMap<>();
    Map<String, Instant> open = new TreeMap<>();
    Set<String> inUse = new HashSet<>();
    List<Instant> deadlines = new ArrayList<>();
    for (Judged judged : verdicts) {
      Burst burst = judged.burst();
      Incident incident = judged.report().incident();
      String digest = ContentDigest.of(judged.report());
      if (!digest.equals(next.docket().published().get(incident.id()))) {
        output.report(judged.report());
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
          .forEach(sighting -> inUse.add(sighting.key()));
    }
    superseded.forEach(id -> output.superseded(new Superseded(next.cluster(), id)));

    deadlines.addAll(forgetOld(next, inUse, now));
    if (deadlines.isEmpty()) {
      dockets.remove(next.subject());
    } else {
      Instant due = Collections.max(List.of(next.restsUntil(), Collections.min(deadlines)));
      save(next.subject(), next.docket(due, published, open));
    }
  }

  /**
   * Leaves the incidents of a subject that could not be judged as they are. Those that are open can
   * then never close, so they are withdrawn with the last of the evidence.
   */
  private void postpone(Revision next, Instant now, Output output) {
    Docket before = next.docket();
    List<Instant> deadlines = forgetOld(next, Set.of(), now);
    if (deadlines.isEmpty()) {
      before.open().keySet().forEach(id -> output.superseded(new Superseded(next.cluster(), id)));
      dockets.remove(next.subject());
      setAside.forget(next.subject());
    } else {
      // The docket stays due, so a restart, which may bring the fix, tries again at once.
      dockets.put(
          next.subject(), next.docket(next.restsUntil(), before.published(), before.open()));
      agenda.set(next.subject(), Collections.max(deadlines));
    }
  }

  /** Returns when each sighting that is kept without being in use will be too old. */
  private List<Instant> forgetOld(Revision next, Set<String> inUse, Instant now) {
    List<Instant> deadlines = new ArrayList<>();
    List<Sighting> kept = new ArrayList<>();
    for (Sighting sighting : next.sightings()) {
      Instant expires = sighting.arrived().plus(policy.retention());
      if (inUse.contains(sighting.key())) {
        kept.add(sighting);
      } else if (expires.isAfter(now)) {
        kept.add(sighting);
        deadlines.add(expires);
      }
    }
    refile(next.subject(), next.filed(), kept);
    return deadlines;
  }

  private static List<Sighting> sightingsOf(List<Filed> filed, boolean withdrawn) {
    return filed.stream()
        .filter(entry -> entry.withdrawn() == withdrawn)
        .map(Filed::sighting)
        .toList();
  }

  /** Leaves exactly {@code kept} on file, and writes only the folds that changed. */
  private void refile(String subject, List<Filed> filed, List<Sighting> kept) {
    Map<String, Sighting> before = new HashMap<>();
    filed.forEach(entry -> before.put(entry.sighting().key(), entry.sighting()));
    for (Sighting sighting : kept) {
      if (!sighting.equals(before.remove(sighting.key()))) {
        files.put(subject + sighting.key(), new Filed(sighting, Instant.EPOCH, false));
      }
    }
    before.keySet().forEach(key -> files.remove(subject + key));
  }

  /** The job's rollups that changed since a revision. One that lost all it had is now zero. */
  private Collection<Rollup> changedRollups(
      String key, List<Filed> filed, List<Sighting> sightings, Instant revision) {
    Subject subject = filed.get(0).sighting().first().subject();
    if (!subject.isJob()) {
      return List.of();
    }
    Map<String, Rollup> changed = new TreeMap<>();
    filed.stream()
        .filter(entry -> entry.since().equals(revision))
        .map(entry -> Rollup.empty(Rollup.By.JOB, subject.name(), entry.sighting().first()))
        .distinct()
        .forEach(rollup -> changed.put(rollup.id(), rollup));
    List<Sighting> slots = new ArrayList<>(sightings);
    if (slots.removeIf(Folds::isFold)) {
      changed.values().stream()
          .map(Rollup::minute)
          .distinct()
          .forEach(minute -> slots.addAll(folds.parts(key, minute)));
    }
    Rollup.of(Rollup.By.JOB, subject.name(), slots)
        .forEach(rollup -> changed.replace(rollup.id(), rollup));
    return changed.values();
  }
}
