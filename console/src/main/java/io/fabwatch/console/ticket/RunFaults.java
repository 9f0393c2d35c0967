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

  /** Each node's switches. */
  private final Set<Set<String>> attachments;

  RunFaults(Job run, Inventory inventory) {
    this.run = run;
    this.inventory = inventory;
    nodes = run.hosts().stream().map(inventory::node).collect(toSet());
    attachments =
        nodes.stream().map(node -> inventory.switches(node, run.start())).collect(toSet());
  }

  List<Fault> find(StoredEvents events, IncidentQueries incidents, Instant now) throws IOException {
    // Schedulers record whole seconds, so the last second belongs to the job.
    Instant end = run.end() == null ? now : run.end().plusMillis(999);
    SearchFilter during = SearchFilter.ANY.inCluster(run.cluster()).during(run.start(), end);
    return Stream.concat(
            logged(events.inSystemLogs(during, nodes, MOST_EVENTS).items()),
            incidents.ofFabric(during, MOST_INCIDENTS).stream()
                .filter(this::liesOnPath)
                .map(RunFaults::fault))
        .sorted(comparing(Fault::time).thenComparing(Fault::part).thenComparing(Fault::what))
        .toList();
  }

  private static Stream<Fault> logged(List<Event> events) {
    Map<List<String>, Fault> faults = new HashMap<>();
    for (Event event :
        events.stream().filter(Event::startsIncident).sorted(Event.EARLIEST_FIRST).toList()) {
      String part = event.host() + (event.device() == null ? "" : ":" + event.device());
      String what = requireNonNullElse(event.code(), event.signature());
      faults.merge(
          List.of(part, what),
          new Fault(event.time(), part, what, event.count(), null),
          (first, next) -> new Fault(first.time(), part, what, first.count() + next.count(), null));
    }
    return faults.values().stream();
  }

  private static Fault fault(Incident incident) {
    Verdict verdict = incident.verdict();
    String part =
        verdict.kind().blamesEquipment() ? String.join(", ", verdict.suspects()) : "the fabric";
    return new Fault(incident.start(), part, Words.of(verdict.kind()) + " fault", 1, incident.id());
  }

  boolean liesOnPath(Incident incident) {
    List<String> suspects = incident.verdict().suspects();
    return incident.jobs().contains(run.subject())
        || switch (incident.verdict().kind().suspects()) {
          // The nodes' own logs show these.
          case HOSTS, NONE -> false;
          case ATTRIBUTES -> true;
          case SWITCHES -> suspects.stream().anyMatch(name -> usesSwitch(name, incident.start()));
          case LINK_ENDS ->
              usesCable(
                  suspects.stream()
                      .flatMap(end -> Port.parse(end).stream())
                      .map(Port::owner)
                      .toList());
        };
  }

  private boolean usesSwitch(String name, Instant time) {
    return attachments.stream().anyMatch(switches -> switches.contains(name))
        || inventory.cabling().links(name, time).stream()
            .anyMatch(
                link ->
                    !link.toNode()
                        && usesCable(List.of(link.first().owner(), link.second().owner())));
  }

  private boolean usesCable(List<String> owners) {
    if (owners.stream().anyMatch(nodes::contains)) {
      return true;
    }
    return owners.stream().allMatch(inventory.cabling()::isSwitch)
        && owners.stream().anyMatch(this::leaves);
  }

  /**
   * Whether the run has nodes both on a switch and off it, so that its traffic uses the uplinks.
   */
  private boolean leaves(String name) {
    return attachments.stream().anyMatch(switches -> switches.contains(name))
        && attachments.stream()
            .anyMatch(switches -> !switches.isEmpty() && !switches.contains(name));
  }
}
