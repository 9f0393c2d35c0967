package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.recurrence.RecurrenceDetector;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.ContentDigest;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.core.verdict.OutageDetector;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The by-cluster stage: every incident passes through it, and leaves with the parent that explains
 * it, if there is one. The fabric's own records meet the jobs here. It alone publishes incidents,
 * so their revisions have one order.
 */
public final class ClusterCorrelator {
  private static final Duration PAUSE_PER_INCIDENT = Duration.ofNanos(100_000);
  private static final Duration PAUSE_PER_PORT_EVENT = Duration.ofNanos(2_000);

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
      if (gone.isEmpty()) {
        return this;
      }
      Incident successor =
          incident().replacing(gone.stream().map(StoredIncident::incident).toList());
      List<String> parents =
          Stream.concat(formerParents.stream(), gone.stream().flatMap(StoredIncident::parents))
              .distinct()
              .toList();
      return new StoredIncident(
          report.of(successor), arrived, parent, false, false, parents, repeat);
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

  private final CorrelationPolicy policy;
  private final SetAside setAside;
  private final Table<StoredIncident> incidents;
  private final Table<ClusterState> clusterStates;
  private final Table<EventSummary> portEvents;
  private final Map<String, PortEventLog> portEventLogs = new HashMap<>();
  private final IncidentSuccessors successors;
  private final Map<String, Instant> restsUntil = new HashMap<>();
  private final DueQueue dueQueue = new DueQueue();

  /** How far the silence must reach for a fault of the cluster to close. */
  private final DueQueue closing = new DueQueue();

  private Instant nextExpiry = Instant.MIN;

  public ClusterCorrelator(
      CorrelationPolicy policy,
      SetAside setAside,
      Table<StoredIncident> incidents,
      Table<ClusterState> clusterStates,
      Table<EventSummary> portEvents) {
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
    incidents.put(entry.key(), entry);
    enter(incident.cluster());
  }

  /** Takes the summary of a {@link PortEvent}. */
  public void filePortEvent(EventSummary summary) {
    if (PortEvent.of(summary.first()).filter(PortEvent::bearsOnFaults).isPresent()) {
      portEventLog(summary.first().cluster()).add(summary);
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
    dueQueue
        .takeDue(now)
        .forEach(
            cluster ->
                revise(clusterState(cluster), now, silentUpTo, inventories.of(cluster), output));
  }

  /**
   * Settles old incidents, which are then never revised again, and returns their ids, each parent's
   * before its children's. A parent settles with all of its children, since losing them one by one
   * would rewrite it.
   */
  public Set<String> expire(Instant now) {
    if (now.isBefore(nextExpiry)) {
      return Set.of();
    }
    Set<String> settled = new LinkedHashSet<>();
    nextExpiry = now.plus(policy.sweepPause());
    successors.expire(now);
    Instant horizon = now.minus(policy.retention());
    for (ClusterState clusterState : clusterStates.values("")) {
      List<StoredIncident> all = incidents.values(Keys.of(clusterState.cluster()));
      Predicate<StoredIncident> fresh = entry -> !entry.sent() || entry.arrived().isAfter(horizon);
      Set<String> freshParents =
          all.stream()
              .filter(fresh)
              .map(StoredIncident::parent)
              .filter(Objects::nonNull)
              .collect(Collectors.toCollection(HashSet::new));
      Map<String, String> parents = new TreeMap<>(clusterState.parents());
      PortEventLog log = portEventLog(clusterState.cluster());
      freshParents.addAll(log.unsettled(horizon));
      for (String fault : log.expire(horizon, freshParents)) {
        if (parents.remove(fault) != null) {
          settled.add(fault);
        }
      }
      for (StoredIncident entry : all) {
        if (entry.settled() && entry.arrived().isBefore(horizon.minus(policy.retention()))) {
          incidents.remove(entry.key());
        } else if (!entry.settled()
            && !fresh.test(entry)
            && !freshParents.contains(entry.parent())) {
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
        portEventLogs.remove(clusterState.cluster());
        restsUntil.remove(clusterState.cluster());
        setAside.forget(Keys.of(clusterState.cluster()));
      } else {
        clusterStates.put(
            clusterState.cluster(), clusterState.with(parents, clusterState.superseded()));
      }
    }
    return settled;
  }

  private void revise(
      ClusterState clusterState,
      Instant now,
      Instant silentUpTo,
      Inventory inventory,
      Output output) {
    PortEventLog log = portEventLog(clusterState.cluster());
    Instant closedUpTo =
        Collections.max(
            List.of(silentUpTo, requireNonNullElse(clusterState.silentUpTo(), Instant.EPOCH)));
    Instant revision = Collections.max(List.of(now, clusterState.revision().plusMillis(1)));
    List<StoredIncident> all = incidents.values(Keys.of(clusterState.cluster()));
    List<StoredIncident> live =
        successors.inherit(
            clusterState.cluster(), all.stream().filter(entry -> !entry.settled()).toList());
    List<IncidentReport> history =
        all.stream()
            .filter(entry -> entry.settled() && (entry.parent() == null || entry.repeat()))
            .map(StoredIncident::report)
            .toList();

    Set<String> superseded = new TreeSet<>(clusterState.superseded());
    superseded.addAll(clusterState.parents().keySet());
    Map<String, String> parents = new TreeMap<>();
    Map<String, @Nullable String> parentOf = new HashMap<>();
    Set<String> repeats = new HashSet<>();
    Map<String, Incident> causes = new HashMap<>();
    Set<String> revised = new HashSet<>();
    List<IncidentReport> reports = live.stream().map(StoredIncident::report).toList();
    Optional<List<OutageDetector.ParentWithChildren>> search =
        setAside.parents(
            clusterState.cluster(),
            () ->
                parents(
                    log,
                    log.incidents(reports, inventory, now, closedUpTo),
                    reports,
                    history,
                    inventory));
    if (search.isEmpty()) {
      // The parents stay as they were, and new incidents go out alone.
      parents.putAll(clusterState.parents());
      superseded.removeAll(parents.keySet());
      live.forEach(entry -> parentOf.put(entry.report().incident().id(), entry.parent()));
      live.stream()
          .filter(StoredIncident::repeat)
          .forEach(entry -> repeats.add(entry.incident().id()));
    }
    List<OutageDetector.ParentWithChildren> found = search.orElse(List.of());
    Set<String> current = new HashSet<>(parents.keySet());
    found.forEach(outage -> current.add(outage.parent().id()));
    List<String> formerFaults =
        log.formerFaults(
            Stream.concat(clusterState.formerFaults().stream(), superseded.stream()), current);
    Map<String, List<String>> inherited = log.heirs(formerFaults, current);
    inherited.values().forEach(current::addAll); // They lead there, and to no child.
    Map<String, List<String>> formerParents = new HashMap<>();
    live.forEach(
        entry -> formerParents.put(entry.incident().id(), entry.supersededParents(current)));
    for (OutageDetector.ParentWithChildren outage : found) {
      Incident parent =
          outage
              .parent()
              .formerly(
                  Stream.concat(
                      inherited.getOrDefault(outage.parent().id(), List.of()).stream(),
                      outage.children().stream()
                          .flatMap(
                              child -> formerParents.getOrDefault(child, List.of()).stream())));
      String id = parent.id();
      outage.children().forEach(child -> parentOf.put(child, id));
      if (parent.isRecurrence()) {
        repeats.addAll(outage.children());
      }
      causes.put(id, parent);
      parents.put(id, ContentDigest.of(parent));
      superseded.remove(id);
      if (!Objects.equals(parents.get(id), clusterState.parents().get(id))) {
        output.incident(parent, revision);
        revised.add(id);
      }
    }
    for (StoredIncident entry : live) {
      Incident incident = entry.incident();
      String parent = parentOf.get(incident.id());
      superseded.remove(incident.id());
      boolean retold = incident.verdict().kind() == Verdict.Kind.HANG && revised.contains(parent);
      if (!entry.sent() || retold || !Objects.equals(parent, entry.parent())) {
        boolean repeat = repeats.contains(incident.id());
        List<String> former = entry.supersededParents(current);
        output.incident(
            parent == null
                ? incident.formerly(Stream.concat(incident.formerIds().stream(), former.stream()))
                : repeat
                    ? incident.repeatUnder(parent)
                    : under(incident, parent, causes.get(parent)),
            revision);
        incidents.put(
            entry.key(),
            new StoredIncident(
                entry.report(), entry.arrived(), parent, true, false, former, repeat));
      }
    }
    superseded.forEach(
        id -> output.superseded(new SupersededIncident(clusterState.cluster(), id), revision));
    clusterStates.put(
        clusterState.cluster(),
        new ClusterState(
            clusterState.cluster(), revision, parents, List.of(), closedUpTo, formerFaults));
    log.dropSurplus();
    schedule(clusterState.cluster(), now.plus(PAUSE_PER_INCIDENT.multipliedBy(all.size())), log);
  }

  /** The fabric's own records know better than what jobs and kernels show, so faults come first. */
  private List<OutageDetector.ParentWithChildren> parents(
      PortEventLog log,
      List<OutageDetector.ParentWithChildren> faults,
      List<IncidentReport> reports,
      List<IncidentReport> history,
      Inventory inventory) {
    Set<String> explained =
        faults.stream().flatMap(fault -> fault.children().stream()).collect(Collectors.toSet());
    List<IncidentReport> rest =
        reports.stream().filter(report -> !explained.contains(report.incident().id())).toList();
    List<OutageDetector.ParentWithChildren> outages = new ArrayList<>(faults);
    outages.addAll(log.follow(new OutageDetector(policy).find(rest, history, inventory), rest));
    return new RecurrenceDetector(policy).addTo(outages, reports, history);
  }

  /** The parent itself is not at hand while the search for parents is set aside. */
  private static Incident under(Incident child, String parentId, @Nullable Incident parent) {
    return parent == null ? child.under(parentId) : child.under(parent);
  }

  private void schedule(String cluster, Instant restedFromIncidents, PortEventLog log) {
    Instant rested = restedFromIncidents.plus(PAUSE_PER_PORT_EVENT.multipliedBy(log.size()));
    restsUntil.put(cluster, rested);
    log.nextReading().ifPresent(due -> dueQueue.set(cluster, due.isAfter(rested) ? due : rested));
    log.nextClosing()
        .ifPresentOrElse(due -> closing.set(cluster, due), () -> closing.cancel(cluster));
  }

  private PortEventLog portEventLog(String cluster) {
    return portEventLogs.computeIfAbsent(cluster, key -> new PortEventLog(key, policy, portEvents));
  }

  private void touch(String cluster) {
    dueQueue.set(cluster, restsUntil.getOrDefault(cluster, Instant.EPOCH));
  }

  private ClusterState clusterState(String cluster) {
    return requireNonNullElse(
        clusterStates.get(cluster),
        new ClusterState(cluster, Instant.EPOCH, Map.of(), List.of(), null, List.of()));
  }
}
