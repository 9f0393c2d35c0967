package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;

import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an incident hit.
 *
 * @param runs the runs of its jobs that were in progress, where job records are known
 * @param nodeHours what those runs had used by the incident's end; null with no record
 * @param switches their nodes, the reporters and the suspects by switch, worst first
 */
public record Impact(List<Job> runs, @Nullable Double nodeHours, List<Switch> switches) {
  /** Puts n96 before n100. */
  private static final Comparator<String> BY_NUMBER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /** A node's part in an incident. */
  public enum Part {
    SILENT,
    REPORTER,
    SUSPECT
  }

  /** One node, and its part. */
  public record Node(String name, Part part) {}

  /**
   * The nodes of one switch. A node with NICs on two switches is under both.
   *
   * @param name null for the nodes that the inventory does not place
   */
  public record Switch(@Nullable String name, boolean suspect, List<Node> nodes) {
    public long count(Part part) {
      return nodes.stream().filter(node -> node.part() == part).count();
    }

    public boolean holdsSuspect() {
      return suspect || count(Part.SUSPECT) > 0;
    }
  }

  /** {@code records} may hold other jobs, and other runs of the same jobs. */
  public static Impact of(Incident incident, List<Job> records, Inventory inventory, Duration gap) {
    List<Job> runs = runsOf(incident, records, gap);
    Map<String, Part> parts = new TreeMap<>(BY_NUMBER);
    double hours = 0;
    for (Job run : runs) {
      List<String> hosts = run.hosts();
      hosts.forEach(host -> parts.put(inventory.node(host), Part.SILENT));
      Instant until =
          run.end() != null && run.end().isBefore(incident.end()) ? run.end() : incident.end();
      hours +=
          hosts.size() * Math.max(0, Duration.between(run.start(), until).toSeconds()) / 3600.0;
    }
    Hostlist.expand(incident.nodes()).forEach(node -> parts.put(node, Part.REPORTER));
    suspectNodes(incident).forEach(node -> parts.put(node, Part.SUSPECT));
    return new Impact(runs, runs.isEmpty() ? null : hours, bySwitch(parts, incident, inventory));
  }

  public static List<String> suspectNodes(Incident incident) {
    return incident.verdict().suspected(Verdict.Suspects.HOSTS);
  }

  /** Of a requeued job or a reused id, the last run that had begun; failing that, the next. */
  private static List<Job> runsOf(Incident incident, List<Job> records, Duration gap) {
    Set<String> ids = Set.copyOf(incident.jobs());
    Map<String, Job> runs = new TreeMap<>();
    records.stream()
        .filter(run -> run.cluster().equals(incident.cluster()))
        .filter(
            run -> ids.contains(run.subject()) || run.aliases().stream().anyMatch(ids::contains))
        .filter(
            run ->
                run.start().isBefore(incident.end().plus(gap))
                    && (run.end() == null || run.end().isAfter(incident.start().minus(gap))))
        .sorted(comparing(Job::start))
        .forEach(
            run ->
                runs.merge(
                    run.id(),
                    run,
                    (earlier, later) -> later.start().isAfter(incident.start()) ? earlier : later));
    return List.copyOf(runs.values());
  }

  private static List<Switch> bySwitch(
      Map<String, Part> parts, Incident incident, Inventory inventory) {
    Map<String, List<Node>> cabled = new TreeMap<>(BY_NUMBER);
    List<Node> unplaced = new ArrayList<>();
    parts.forEach(
        (name, part) -> {
          Set<String> switches = inventory.switches(name, incident.start());
          switches.forEach(
              each ->
                  cabled.computeIfAbsent(each, key -> new ArrayList<>()).add(new Node(name, part)));
          if (switches.isEmpty()) {
            unplaced.add(new Node(name, part));
          }
        });
    List<String> accused = incident.verdict().suspected(Verdict.Suspects.SWITCHES);
    List<Switch> switches = new ArrayList<>();
    cabled.forEach((name, nodes) -> switches.add(new Switch(name, accused.contains(name), nodes)));
    if (!unplaced.isEmpty()) {
      switches.add(new Switch(null, false, unplaced));
    }
    return switches.stream().sorted(comparing(each -> !each.holdsSuspect())).toList();
  }
}
