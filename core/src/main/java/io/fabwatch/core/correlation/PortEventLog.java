package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.link.Fault;
import io.fabwatch.core.link.FaultFinder;
import io.fabwatch.core.link.FaultIncidents;
import io.fabwatch.core.link.KernelLinks;
import io.fabwatch.core.link.Topology;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.verdict.OutageDetector.ParentWithChildren;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cluster's stored port events, and the faults that they show. Most revisions are for a job, so
 * the faults are kept on the heap and found again only when the events or the inventory change.
 */
final class PortEventLog {

  /** A trap comes before the line that explains it, and a node's links return one by one. */
  private static final Duration WAIT_FOR_NEXT_LINES = Duration.ofSeconds(5);

  /** Finding the faults reads all the events, so it is done less often where they are many. */
  private static final Duration PAUSE_PER_EVENT = Duration.ofNanos(100_000);

  private final CorrelationPolicy policy;
  private final Table<EventSummary> table;
  private final Map<String, EventSummary> byEventId = new HashMap<>();
  private final Set<String> open = new HashSet<>();
  private @Nullable Topology topology;
  private FaultFinder.Found found = new FaultFinder.Found(List.of(), List.of());
  private @Nullable KernelLinks kernelLinks;

  /** By id, the outages whose switches {@link #kernelLinks} follows. */
  private final Map<String, KernelLinks.Followed> followed = new HashMap<>();

  private Instant staleFrom = Instant.MIN;
  private Instant restsUntil = Instant.MIN;
  private Instant nextClosing = Instant.MAX;

  PortEventLog(String cluster, CorrelationPolicy policy, Table<EventSummary> table) {
    this.policy = policy;
    this.table = table;
    table.scan(Keys.of(cluster), (key, summary) -> byEventId.put(summary.first().id(), summary));
  }

  void add(EventSummary summary) {
    table.put(keyOf(summary.first()), summary);
    byEventId.put(summary.first().id(), summary);
    staleFrom = restsUntil;
  }

  int size() {
    return byEventId.size();
  }

  /** The incidents of its faults. Those last heard by {@code silentUpTo} close, unless down. */
  List<ParentWithChildren> incidents(
      List<IncidentReport> reports, Inventory inventory, Instant now, Instant silentUpTo) {
    nextClosing = Instant.MAX;
    if (topology == null || !topology.inventory().equals(inventory)) {
      topology = new Topology(inventory);
      staleFrom = Instant.MIN;
    }
    if (!now.isBefore(staleFrom)) {
      findFaults(topology, now);
    }
    Set<String> recent = new HashSet<>();
    for (Fault fault : found.faults()) {
      Instant due = lastHeard(fault.events()).plus(fault.nextPoll());
      if (due.isAfter(silentUpTo)) {
        recent.add(fault.id());
        nextClosing = Collections.min(List.of(nextClosing, due));
      }
    }
    List<ParentWithChildren> parents =
        new FaultIncidents(topology, policy.gap())
            .of(found.faults(), reports, fault -> recent.contains(fault.id()));
    open.clear();
    parents.stream()
        .map(ParentWithChildren::parent)
        .filter(parent -> parent.state() == Incident.State.OPEN)
        .forEach(parent -> open.add(parent.id()));
    return parents;
  }

  /** Adds the state of their switches to outages that only kernels and jobs show. */
  List<ParentWithChildren> follow(List<ParentWithChildren> outages, List<IncidentReport> reports) {
    followed.clear();
    if (outages.isEmpty() || kernelLinks == null) {
      return outages;
    }
    Map<String, IncidentReport> byId = new HashMap<>();
    reports.forEach(report -> byId.put(report.incident().id(), report));
    List<ParentWithChildren> withState = new ArrayList<>();
    for (ParentWithChildren outage : outages) {
      KernelLinks.Followed state =
          kernelLinks.follow(
              outage.parent(),
              outage.children().stream().map(byId::get).toList(),
              policy.thresholds().switchNodes());
      followed.put(outage.parent().id(), state);
      withState.add(new ParentWithChildren(state.incident(), outage.children()));
    }
    return withState;
  }

  /** Of some ids that were published, those that a fault had and may pass on. */
  List<String> formerFaults(Stream<String> ids, Set<String> current) {
    return ids.filter(id -> byEventId.containsKey(id) && !current.contains(id))
        .distinct()
        .sorted()
        .toList();
  }

  /**
   * These former ids, by the fault among {@code current} that now has the record they came from.
   */
  Map<String, List<String>> heirs(List<String> formerIds, Set<String> current) {
    Set<String> unclaimed = new HashSet<>(formerIds);
    Map<String, List<String>> byHeir = new HashMap<>();
    for (Fault fault : found.faults()) {
      if (!unclaimed.isEmpty() && current.contains(fault.id())) {
        byHeir.put(
            fault.id(), fault.events().stream().map(Event::id).filter(unclaimed::remove).toList());
      }
    }
    return byHeir;
  }

  /** When the events that are waiting are to be read. */
  Optional<Instant> nextReading() {
    return Optional.of(staleFrom).filter(time -> time.isBefore(Instant.MAX));
  }

  /** How far the silence must reach for a fault to close. */
  Optional<Instant> nextClosing() {
    return Optional.of(nextClosing).filter(time -> time.isBefore(Instant.MAX));
  }

  void dropSurplus() {
    found.faults().stream()
        .flatMap(fault -> fault.surplus().stream())
        .filter(event -> byEventId.containsKey(event.id()))
        .forEach(this::remove);
  }

  /** The ids of the faults that can still change. */
  Set<String> unsettled(Instant horizon) {
    Stream<String> faults =
        found.faults().stream()
            .filter(
                fault ->
                    fault.isDown()
                        || open.contains(fault.id())
                        || lastHeard(fault.events()).isAfter(horizon))
            .map(Fault::id);
    Stream<String> outages =
        followed.values().stream()
            .filter(
                outage ->
                    !outage.incident().down().isEmpty()
                        || lastHeard(outage.endings()).isAfter(horizon))
            .map(outage -> outage.incident().id());
    return Stream.concat(faults, outages).collect(Collectors.toSet());
  }

  /** Forgets the old events that no {@code unsettled} fault needs, and returns the other faults. */
  List<String> expire(Instant horizon, Set<String> unsettled) {
    Map<Boolean, List<Fault>> faults =
        found.faults().stream()
            .collect(Collectors.partitioningBy(fault -> unsettled.contains(fault.id())));
    List<Fault> kept = faults.getOrDefault(true, List.of());
    Set<String> needed = new HashSet<>();
    kept.forEach(fault -> fault.events().forEach(event -> needed.add(event.id())));
    followed.keySet().retainAll(unsettled);
    followed.values().forEach(outage -> outage.endings().forEach(event -> needed.add(event.id())));
    found.harmless().stream()
        .filter(events -> lastHeard(events).isAfter(horizon))
        .forEach(events -> events.forEach(event -> needed.add(event.id())));
    for (EventSummary summary : List.copyOf(byEventId.values())) {
      if (!summary.arrived().isAfter(horizon) && !needed.contains(summary.first().id())) {
        remove(summary.first());
      }
    }
    found = new FaultFinder.Found(kept, found.harmless());
    return faults.getOrDefault(false, List.of()).stream().map(Fault::id).toList();
  }

  private void findFaults(Topology paths, Instant now) {
    Duration wait = Collections.min(List.of(WAIT_FOR_NEXT_LINES, policy.closeAfter()));
    Instant next = Instant.MAX;
    List<Event> ready = new ArrayList<>();
    for (EventSummary summary : byEventId.values()) {
      Instant readable = summary.arrived().plus(wait);
      if (readable.isAfter(now) && dependsOnNextLines(summary.first())) {
        next = Collections.min(List.of(next, readable));
      } else {
        ready.add(summary.first());
      }
    }
    restsUntil = now.plus(PAUSE_PER_EVENT.multipliedBy(size()));
    staleFrom = Instant.MAX; // A bug that these events reach is tried again with the next one.
    found = FaultFinder.find(ready, paths);
    kernelLinks = new KernelLinks(ready, paths.inventory());
    staleFrom = next.isAfter(restsUntil) ? next : restsUntil;
  }

  private void remove(Event event) {
    table.remove(keyOf(event));
    byEventId.remove(event.id());
  }

  private static boolean dependsOnNextLines(Event event) {
    return PortEvent.of(event)
        .map(PortEvent::state)
        .filter(state -> state == PortEvent.State.CHANGED || state == PortEvent.State.UP)
        .isPresent();
  }

  private Instant lastHeard(List<Event> events) {
    Instant last = Instant.EPOCH;
    for (Event event : events) {
      EventSummary summary = byEventId.get(event.id());
      last = summary != null && summary.arrived().isAfter(last) ? summary.arrived() : last;
    }
    return last;
  }

  private static String keyOf(Event event) {
    return Keys.of(event.cluster(), event.id());
  }
}
