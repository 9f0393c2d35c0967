package io.fabwatch.console.ticket;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.link.Topology;
import io.fabwatch.core.text.Words;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.fabwatch.sinkelastic.query.StoredEvents;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the faults on a run's nodes, and on the switches and cables between them. */
final class RunFaults {
  private static final int MOST_EVENTS = 2000;
  private static final int MOST_INCIDENTS = 1000;

  private final Job run;
  private final Inventory inventory;
  private final Set<String> nodes;

  private final Topology topology;

  RunFaults(Job run, Inventory inventory) {
    this.run = run;
    this.inventory = inventory;
    nodes = run.hosts().stream().map(inventory::node).collect(toSet());
    topology = new Topology(inventory);
  }

  List<RunFault> find(StoredEvents events, IncidentQueries incidents, Instant now)
      throws IOException {
    // Schedulers record whole seconds, so the last second belongs to the job.
    Instant end = run.end() == null ? now : run.end().plusMillis(999);
    SearchFilter during = SearchFilter.ANY.inCluster(run.cluster()).during(run.start(), end);
    return Stream.concat(
            logged(events.inSystemLogs(during, nodes, MOST_EVENTS).items()),
            incidents.ofFabric(during, MOST_INCIDENTS).stream()
                .filter(this::liesOnPath)
                .map(RunFaults::fault))
        .sorted(
            comparing(RunFault::time).thenComparing(RunFault::part).thenComparing(RunFault::what))
        .toList();
  }

  private static Stream<RunFault> logged(List<Event> events) {
    Map<List<String>, RunFault> faults = new HashMap<>();
    for (Event event :
        events.stream().filter(Event::startsIncident).sorted(Event.EARLIEST_FIRST).toList()) {
      String part = event.host() + (event.device() == null ? "" : ":" + event.device());
      String what = requireNonNullElse(event.code(), event.signature());
      faults.merge(
          List.of(part, what),
          new RunFault(event.time(), part, what, event.count(), null),
          (first, next) ->
              new RunFault(first.time(), part, what, first.count() + next.count(), null));
    }
    return faults.values().stream();
  }

  private static RunFault fault(Incident incident) {
    Verdict verdict = incident.verdict();
    String part =
        verdict.kind().blamesEquipment() ? String.join(", ", verdict.suspects()) : "the fabric";
    return new RunFault(
        incident.start(),
        part,
        incident.isRecurrence() ? "recurring trouble" : Words.of(verdict.kind()) + " fault",
        1,
        incident.id());
  }

  boolean liesOnPath(Incident incident) {
    List<String> suspects = incident.verdict().suspects();
    Instant time = incident.start();
    return incident.jobs().contains(run.subject())
        || switch (incident.verdict().kind().suspects()) {
          // The nodes' own logs show these.
          case HOSTS, NONE -> false;
          case ATTRIBUTES -> true;
          case SWITCHES -> suspects.stream().anyMatch(name -> usesSwitch(name, time));
          case LINK_ENDS ->
              suspects.stream()
                  .flatMap(end -> Port.parse(end).stream())
                  .anyMatch(end -> usesCable(end, time));
        };
  }

  private boolean usesSwitch(String name, Instant time) {
    return nodes.stream().anyMatch(node -> inventory.switches(node, time).contains(name))
        || topology.mayCross(nodes, name, time);
  }

  private boolean usesCable(Port end, Instant time) {
    return nodes.contains(end.owner())
        || inventory
            .cabling()
            .lastLink(end, time)
            .filter(link -> !link.toNode() && topology.lieOnBothSides(nodes, link, time))
            .isPresent();
  }
}
