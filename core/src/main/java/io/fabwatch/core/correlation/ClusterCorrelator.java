package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.core.verdict.OutageDetector;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The by-cluster stage: every incident passes through it, and leaves with the parent that explains
 * it, if there is one. The fabric's own records meet the jobs here. It alone publishes incidents,
 * so their revisions have one order.
 *
 * <p>The search for parents reads all of a cluster's incidents. Where they are many, it runs in the
 * background and rests for longer. An incident that changes meanwhile goes out at once, with the
 * parent that it had.
 */
public final class ClusterCorrelator {
  private static final Duration PAUSE_PER_INCIDENT = Duration.ofNanos(100_000);
  private static final Duration PAUSE_PER_PORT_EVENT = Duration.ofNanos(2_000);

  /** A parent must come well within the pager's hold, or its children would page by themselves. */
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);

  /** A search through fewer takes too little time to hold anything up. */
  private static final int INCIDENTS_FOR_BACKGROUND = 1000;

  /**
   * A stored incident.
   *
   * @param parent the parent with which it was last published
   * @param sent whether it has been published since it last changed
   * @param settled whether it is too old to revise, and only shows the usual rate
   * @param formerParents the superseded ids of its parents, which lead to its parent now, or else
   *     to itself
   * @param repeat whether its parent is a recurrence, and not an outage
   */
  public record StoredIncident(
      IncidentReport report,
      Instant arrived,
      @Nullable String parent,
      boolean sent,
      boolean settled,
      List<String> formerParents,
      boolean repeat) {
    Incident incident() {
      return report.incident();
    }

    String key() {
      return Keys.of(incident().cluster(), incident().id());
    }

    StoredIncident revisedTo(IncidentReport next, Instant now) {
      Incident revised = next.incident().formerly(incident().formerIds().stream());
      return new StoredIncident(next.of(revised), now, parent, false, false, formerParents, repeat);
    }

    StoredIncident succeeding(List<StoredIncident> gone) {
      Incident successor =
          incident().replacing(gone.stream().map(StoredIncident::incident).toList());
      List<String> parents =
          Stream.concat(formerParents.stream(), gone.stream().flatMap(StoredIncident::parents))
              .distinct()
              .toList();
      StoredIncident placed = parent != null ? this : gone.get(0);
      return new StoredIncident(
          report.of(successor), arrived, placed.parent, false, false, parents, placed.repeat);
    }

    /** Those of its parents, past and present, that are not among {@code current}. */
    List<String> supersededParents(Set<String> current) {
      return parents().filter(id -> !current.contains(id)).distinct().toList();
    }

    private Stream<String> parents() {
      return Stream.concat(formerParents.stream(), Stream.ofNullable(parent));
    }
  }

  /**
   * What is kept of a cluster besides its incidents.
   *
   * @param revision the time of the last revision; it only grows, so it serves as a version
   * @param parents a digest of each published parent, by id
   * @param superseded ids whose tombstones are still to be published
   * @param silentUpTo faults that were last heard by then have closed, also after a restart
   * @param formerFaults superseded ids of faults whose records are still kept
   */
  public record ClusterState(
      String cluster,
      Instant revision,
      Map<String, String> parents,
      @StoredAs("voided") List<String> superseded,
      @Nullable Instant silentUpTo,
      List<String> formerFaults) {
    ClusterState with(Map<String, String> newParents, List<String> newSuperseded) {
      return new ClusterState(
          cluster, revision, newParents, newSuperseded, silentUpTo, formerFaults);
    }
  }

  /** Where revisions go. A later revision of an incident replaces an earlier one. */
  public interface Output {
    void incident(Incident incident, Instant revision);

    void superseded(SupersededIncident superseded, Instant revision);
  }

  /** What is known of a cluster only on the heap, and is made again after a restart. */
  private final class Cluster {
    final PortEventLog log;

    /** The keys of the incidents that have changed since they were published. */
    final Set<String> unsent = new TreeSet<>();

    /** By id, the parents that the last search found. */
    final Map<String, Incident> parents = new HashMap<>();

    /** The search that is under way. */
    @Nullable ParentSearch search;

    /** Whether anything has changed since the last search began. */
    boolean wantsSearch;

    Instant restsUntil = Instant.EPOCH;

    Cluster(String name) {
      log = new PortEventLog(name, policy, portEvents);
      incidents.scan(
          Keys.of(name),
          (key, entry) -> {
            if (!entry.sent()) {
              unsent.add(key);
            }
          });
    }
  }

  private final CorrelationPolicy policy;
  private final SetAside setAside;
  private final Executor background;
  private final Table<StoredIncident> incidents;
  private final Table<ClusterState> clusterStates;
  private final Table<EventSummary> portEvents;
  private final Map<String, Cluster> clusters = new HashMap<>();
  private final IncidentSuccessors successors;
  private final DueQueue dueQueue = new DueQueue();

  /** How far the silence must reach for a fault of the cluster to close. */
  private final DueQueue closing = new DueQueue();

  private Instant nextExpiry = Instant.MIN;

  /** The clusters whose old incidents are due to settle. */
  private final Set<String> toExpire = new TreeSet<>();

  /** For a caller that waits for each search. */
  public ClusterCorrelator(
      CorrelationPolicy policy,
      SetAside setAside,
      Table<StoredIncident> incidents,
      Table<ClusterState> clusterStates,
      Table<EventSummary> portEvents) {
    this(policy, setAside, incidents, clusterStates, portEvents, Runnable::run);
  }

  public ClusterCorrelator(
      CorrelationPolicy policy,
      SetAside setAside,
      Table<StoredIncident> incidents,
      Table<ClusterState> clusterStates,
      Table<EventSummary> portEvents,
      Executor background) {
    this.background = background;
    this.portEvents = portEvents;
    this.policy = policy;
    this.setAside = setAside;
    this.incidents = incidents;
    this.clusterStates = clusterStates;
    successors = new IncidentSuccessors(incidents);
    reconsider();
  }

  public void file(IncidentReport report, Instant now) {
    Incident incident = report.incident();
    StoredIncident known = incidents.get(Keys.of(incident.cluster(), incident.id()));
    StoredIncident entry =
        known == null
            ? new StoredIncident(report, now, null, false, false, List.of(), false)
            : known.revisedTo(report, now);
    storeUnsent(entry);
    enter(incident.cluster());
  }

  private void storeUnsent(StoredIncident entry) {
    incidents.put(entry.key(), entry);
    cluster(entry.incident().cluster()).unsent.add(entry.key());
  }

  /** Takes the summary of a {@link PortEvent}. */
  public void filePortEvent(EventSummary summary) {
    if (PortEvent.of(summary.first()).filter(PortEvent::bearsOnFaults).isPresent()) {
      cluster(summary.first().cluster()).log.add(summary);
      enter(summary.first().cluster());
    }
  }

  private void enter(String cluster) {
    if (clusterStates.get(cluster) == null) {
      clusterStates.put(cluster, clusterState(cluster));
    }
    touch(cluster);
  }

  /** The tombstone waits for the next revision, so that it goes out together with its successor. */
  public void supersede(SupersededIncident gone, Instant now) {
    StoredIncident known = incidents.get(Keys.of(gone.cluster(), gone.id()));
    if (known != null) {
      incidents.remove(known.key());
      cluster(gone.cluster()).unsent.remove(known.key());
      successors.await(known, now);
    }
    ClusterState clusterState = clusterState(gone.cluster());
    clusterStates.put(
        gone.cluster(),
        clusterState.with(
            clusterState.parents(),
            Stream.concat(clusterState.superseded().stream(), Stream.of(gone.id())).toList()));
    touch(gone.cluster());
  }

  /** Has every cluster revised, as is needed when the inventory changes. */
  public void reconsider() {
    clusterStates.scan("", (cluster, clusterState) -> touch(cluster));
  }

  /** A tick for a caller whose reading never lags, so that all time without evidence is silence. */
  public void tick(Instant now, Inventories inventories, Output output) {
    tick(now, now.minus(policy.closeAfter()), inventories, output);
  }

  /** Faults that were last heard at or before {@code silentUpTo} close, unless they are down. */
  public void tick(Instant now, Instant silentUpTo, Inventories inventories, Output output) {
    closing.takeDue(silentUpTo).forEach(this::touch);
    Set<String> due = new LinkedHashSet<>(dueQueue.takeDue(now));
    due.forEach(name -> cluster(name).wantsSearch = true);
    clusters.forEach(
        (name, cluster) -> {
          if (cluster.search != null && cluster.search.isDone()) {
            due.add(name);
          }
        });
    due.forEach(name -> revise(clusterState(name), now, silentUpTo, inventories.of(name), output));
  }

  /**
   * Settles old incidents, which are then never revised again, and returns their ids, each parent's
   * before its children's. A parent settles with all of its children, since losing them one by one
   * would rewrite it.
   */
  public Set<String> expire(Instant now) {
    if (!now.isBefore(nextExpiry)) {
      nextExpiry = now.plus(policy.sweepPause());
      successors.expire(now);
      clusterStates.scan("", (name, clusterState) -> toExpire.add(name));
    }
    Set<String> settled = new LinkedHashSet<>();
    for (String name : List.copyOf(toExpire)) {
      // The result of a search that is under way would bring back the parents that settle now.
      if (cluster(name).search == null) {
        toExpire.remove(name);
        settle(clusterState(name), now.minus(policy.retention()), settled);
      }
    }
    return settled;
  }

  private void settle(ClusterState clusterState, Instant horizon, Set<String> settled) {
    List<StoredIncident> all = incidents.values(Keys.of(clusterState.cluster()));
    Predicate<StoredIncident> fresh = entry -> !entry.sent() || entry.arrived().isAfter(horizon);
    Set<String> freshParents =
        all.stream()
            .filter(fresh)
            .map(StoredIncident::parent)
            .filter(Objects::nonNull)
            .collect(Collectors.toCollection(HashSet::new));
    Map<String, String> parents = new TreeMap<>(clusterState.parents());
    PortEventLog log = cluster(clusterState.cluster()).log;
    freshParents.addAll(log.unsettled(horizon));
    for (String fault : log.expire(horizon, freshParents)) {
      if (parents.remove(fault) != null) {
        settled.add(fault);
      }
    }
    for (StoredIncident entry : all) {
      if (entry.settled() && entry.arrived().isBefore(horizon.minus(policy.retention()))) {
        incidents.remove(entry.key());
      } else if (!entry.settled() && !fresh.test(entry) && !freshParents.contains(entry.parent())) {
        incidents.put(
            entry.key(),
            new StoredIncident(
                entry.report().settled(),
                entry.arrived(),
                entry.parent(),
                true,
                true,
                entry.formerParents(),
                entry.repeat()));
        if (entry.parent() != null) {
          parents.remove(entry.parent());
          settled.add(entry.parent());
        }
        settled.add(entry.incident().id());
      }
    }
    if (all.isEmpty()
        && log.size() == 0
        && clusterState.superseded().isEmpty()
        && clusterState.parents().isEmpty()) {
      clusterStates.remove(clusterState.cluster());
      clusters.remove(clusterState.cluster());
      setAside.forget(Keys.of(clusterState.cluster()));
    } else {
      clusterStates.put(
          clusterState.cluster(), clusterState.with(parents, clusterState.superseded()));
    }
  }

  private void revise(
      ClusterState clusterState,
      Instant now,
      Instant silentUpTo,
      Inventory inventory,
      Output output) {
    String name = clusterState.cluster();
    Cluster cluster = cluster(name);
    successors.inherit(name).forEach(this::storeUnsent);
    if (cluster.wantsSearch && cluster.search == null && !now.isBefore(cluster.restsUntil)) {
      cluster.wantsSearch = false;
      cluster.search = beginSearch(clusterState, now, silentUpTo, inventory);
    }

    ClusterRevision revision =
        new ClusterRevision(clusterState, now, incidents, cluster.unsent, output);
    ParentSearch search = cluster.search;
    if (search != null && search.isDone()) {
      cluster.search = null;
      clusterStates.put(name, publish(name, search, revision));
      cluster.log.dropSurplus();
      rest(name, now, search.size());
    } else {
      clusterStates.put(name, revision.publishChanges(cluster.parents));
    }
    cluster.unsent.clear();
    if (cluster.wantsSearch && cluster.search == null) {
      dueQueue.set(name, cluster.restsUntil);
    }
  }

  private ParentSearch beginSearch(
      ClusterState clusterState, Instant now, Instant silentUpTo, Inventory inventory) {
    List<StoredIncident> all = incidents.values(Keys.of(clusterState.cluster()));
    return new ParentSearch(
        policy,
        cluster(clusterState.cluster()).log,
        all,
        inventory,
        now,
        Collections.max(
            List.of(silentUpTo, requireNonNullElse(clusterState.silentUpTo(), Instant.EPOCH))),
        all.size() < INCIDENTS_FOR_BACKGROUND ? Runnable::run : background);
  }

  /** The parents stay as they were if the search is set aside. */
  private ClusterState publish(String name, ParentSearch search, ClusterRevision revision) {
    Cluster cluster = cluster(name);
    Optional<List<OutageDetector.ParentWithChildren>> found =
        setAside.parents(name, search::parents);
    if (found.isEmpty()) {
      return revision.publishChanges(cluster.parents);
    }
    cluster.parents.clear();
    found.get().forEach(each -> cluster.parents.put(each.parent().id(), each.parent()));
    return revision.publishWith(found.get(), cluster.parents, search, cluster.log);
  }

  private void rest(String name, Instant now, int incidentCount) {
    Cluster cluster = cluster(name);
    PortEventLog log = cluster.log;
    Duration pause =
        PAUSE_PER_INCIDENT
            .multipliedBy(incidentCount)
            .plus(PAUSE_PER_PORT_EVENT.multipliedBy(log.size()));
    Instant rested = now.plus(Collections.min(List.of(pause, LONGEST_PAUSE)));
    cluster.restsUntil = rested;
    log.nextReading().ifPresent(due -> dueQueue.set(name, due.isAfter(rested) ? due : rested));
    log.nextClosing().ifPresentOrElse(due -> closing.set(name, due), () -> closing.cancel(name));
  }

  private Cluster cluster(String name) {
    return clusters.computeIfAbsent(name, Cluster::new);
  }

  private void touch(String cluster) {
    dueQueue.set(cluster, Instant.EPOCH);
  }

  private ClusterState clusterState(String cluster) {
    return requireNonNullElse(
        clusterStates.get(cluster),
        new ClusterState(cluster, Instant.EPOCH, Map.of(), List.of(), null, List.of()));
  }
}
