package io.fabwatch.core.backfill;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Incident;
import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored incidents of some period, as a backfill offers its own. One failure can be reported
 * twice, under different ids: by another clock, or from more files. Only the fuller incident is
 * kept.
 */
public final class IncidentMerger {
  /**
   * An incident and who reported it.
   *
   * @param run the backfill, or null for the live pipeline
   */
  public record SourcedIncident(Incident incident, @Nullable String run) {}

  private final Duration gap;
  private final Map<String, SourcedIncident> byId = new TreeMap<>();

  public IncidentMerger(Collection<SourcedIncident> stored, Duration gap) {
    this.gap = gap;
    stored.forEach(this::put);
  }

  /** What should now be stored, by id. */
  public Map<String, SourcedIncident> kept() {
    return Collections.unmodifiableMap(byId);
  }

  public void offer(Incident offered, String run) {
    SourcedIncident known = byId.get(offered.id());
    boolean repeat = known != null && run.equals(known.run());
    // One run's incidents are distinct, however alike.
    List<Incident> others =
        byId.values().stream()
            .filter(sourced -> !run.equals(sourced.run()))
            .map(SourcedIncident::incident)
            .filter(other -> other.cluster().equals(offered.cluster()))
            .toList();
    List<Incident> rivals = rivals(offered, others, repeat);
    Incident incident = withStoredParent(offered, rivals, others);
    if (rivals.isEmpty() ? repeat : !isFuller(incident, rivals)) {
      return;
    }
    Set<String> replaced = rivals.stream().map(Incident::id).collect(Collectors.toSet());
    byId.keySet().removeAll(replaced);
    put(new SourcedIncident(incident.replacing(withItsOwn(rivals, known)), run));
    byId.replaceAll(
        (id, child) ->
            replaced.contains(child.incident().parent())
                ? new SourcedIncident(child.incident().under(incident.id()), child.run())
                : child);
  }

  /** A repeat must keep the former ids that its first offer took over. */
  private static List<Incident> withItsOwn(List<Incident> rivals, @Nullable SourcedIncident known) {
    return Stream.concat(Stream.ofNullable(known).map(SourcedIncident::incident), rivals.stream())
        .toList();
  }

  private void put(SourcedIncident sourced) {
    byId.put(sourced.incident().id(), sourced);
  }

  /**
   * The other incidents of the same failure, by the surest test that finds any. A repeat has had
   * its pick, and only finishes what a crash left.
   */
  private List<Incident> rivals(Incident incident, List<Incident> others, boolean repeat) {
    return Stream.<Predicate<Incident>>of(
            other ->
                other.id().equals(incident.id())
                    || (incident.isNear(other, Duration.ZERO)
                        && (sameSubject(incident, other)
                            || absorbs(incident, other)
                            || absorbs(other, incident))),
            other -> incident.isNear(other, gap.minusMillis(1)) && sameSubject(incident, other),
            other -> isTwin(incident, other))
        .limit(repeat ? 1 : 3)
        .map(test -> others.stream().filter(test).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A child stays with a stored parent that this run did not find, or whose own lost to it. */
  private Incident withStoredParent(
      Incident incident, List<Incident> rivals, List<Incident> others) {
    if (incident.parent() == null) {
      return rivals.stream()
          .filter(rival -> rival.parent() != null)
          .findFirst()
          .map(rival -> besides(rival, incident))
          .orElse(incident);
    }
    if (byId.containsKey(incident.parent())) {
      return incident;
    }
    return others.stream()
        .filter(other -> isParent(other) && incident.isNear(other, gap))
        .filter(other -> other.isRecurrence() == (incident.pageAlone() != null))
        .max(comparing(other -> incident.sharesNodes(other)))
        .map(parent -> incident.under(parent.id()))
        .orElse(incident);
  }

  /** The incident under the parent that its rival has. */
  private static Incident besides(Incident rival, Incident incident) {
    String parent = requireNonNull(rival.parent());
    return rival.pageAlone() == null ? incident.under(parent) : incident.repeatUnder(parent);
  }

  /** An open incident is the live pipeline's to finish, and a tie changes nothing. */
  private static boolean isFuller(Incident incident, List<Incident> rivals) {
    long lines = lines(incident) - rivals.stream().mapToLong(IncidentMerger::lines).sum();
    int nodes =
        incident.nodeCount() - rivals.stream().mapToInt(Incident::nodeCount).max().orElseThrow();
    int insight =
        insight(incident) - rivals.stream().mapToInt(IncidentMerger::insight).max().orElseThrow();
    return rivals.stream().allMatch(rival -> rival.state() == Incident.State.CLOSED)
        && lines >= 0
        && nodes >= 0
        && (lines + nodes > 0 || insight > 0);
  }

  private static long lines(Incident incident) {
    return incident.signatures().stream().mapToLong(Incident.SignatureCount::count).sum();
  }

  /** What job records, inventory and other logs have added to the fabric errors themselves. */
  private static int insight(Incident incident) {
    boolean cause = incident.verdict().kind().namesCause();
    return (incident.user() != null ? 1 : 0)
        + (incident.jobs().isEmpty() ? 0 : 1)
        + (incident.parent() != null ? 2 : cause ? 1 : 0);
  }

  private static boolean sameSubject(Incident a, Incident b) {
    if (a.isRecurrence() || b.isRecurrence()) {
      return a.isRecurrence()
          && b.isRecurrence()
          && a.verdict().suspects().equals(b.verdict().suspects());
    }
    if (isParent(a) || isParent(b)) {
      return isParent(a) && isParent(b) && a.sharesNodes(b);
    }
    return a.scope() == b.scope()
        && a.jobs().equals(b.jobs())
        && (!a.jobs().isEmpty() || a.sharesNodes(b));
  }

  /** Without job records, a node's log or an unnamed file made an incident of its own. */
  private static boolean absorbs(Incident job, Incident loose) {
    return !isParent(job)
        && !isParent(loose)
        && !job.jobs().isEmpty()
        && loose.jobs().isEmpty()
        && job.sharesNodes(loose);
  }

  /**
   * The same lines of the same job at another time: a shipper read them late, or a file dated them.
   */
  private static boolean isTwin(Incident a, Incident b) {
    return !a.jobs().isEmpty()
        && a.jobs().equals(b.jobs())
        && a.scope() == b.scope()
        && a.nodes().equals(b.nodes())
        && a.signatures().equals(b.signatures());
  }

  private static boolean isParent(Incident incident) {
    return incident.verdict().kind().isParent() || incident.isRecurrence();
  }
}
