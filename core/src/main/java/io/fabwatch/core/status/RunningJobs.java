package io.fabwatch.core.status;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.link.Topology;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which of a cluster's running jobs could be using a link or a switch. For one thread. */
public final class RunningJobs {
  /** {@code samples} is a node for each set of leaves, which is all that a path depends on. */
  private record Placed(String id, Collection<String> samples) {}

  private final Topology topology;
  private final Instant now;
  private final List<Placed> jobs = new ArrayList<>();
  private final Map<String, Set<String>> byNode = new HashMap<>();

  public RunningJobs(List<Job> running, Inventory inventory, Instant now) {
    this.topology = new Topology(inventory);
    this.now = now;
    Map<String, Set<String>> leaves = new HashMap<>();
    for (Job job : running) {
      Map<Set<String>, String> samples = new HashMap<>();
      for (String host : job.hosts()) {
        String node = inventory.node(host);
        byNode.computeIfAbsent(node, name -> new TreeSet<>()).add(job.id());
        samples.putIfAbsent(
            leaves.computeIfAbsent(node, name -> inventory.switches(name, now)), node);
      }
      jobs.add(new Placed(job.id(), samples.values()));
    }
  }

  public List<String> onNodes(Collection<String> nodes) {
    return nodes.stream()
        .flatMap(node -> byNode.getOrDefault(node, Set.of()).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** The jobs on its node, or those with nodes on both sides of a link between switches. */
  public List<String> onLink(Link link) {
    return link.toNode()
        ? onNodes(List.of(link.second().owner()))
        : ids(job -> job.samples().size() > 1 && topology.lieOnBothSides(job.samples(), link, now));
  }

  /** The jobs on its nodes, and those whose nodes may reach each other through it. */
  public List<String> onSwitch(String name) {
    return ids(job -> topology.mayCross(job.samples(), name, now));
  }

  /** The jobs on whatever a fault's verdict suspects. */
  public List<String> onSuspects(Incident fault) {
    Cabling cabling = topology.inventory().cabling();
    List<String> suspects = fault.verdict().suspects();
    Stream<List<String>> found =
        switch (fault.verdict().kind().suspects()) {
          case HOSTS -> Stream.of(onNodes(suspects));
          case SWITCHES -> suspects.stream().map(this::onSwitch);
          case LINK_ENDS ->
              suspects.stream()
                  .flatMap(end -> Port.parse(end).stream())
                  .map(
                      end ->
                          cabling
                              .lastLink(end, now)
                              .map(this::onLink)
                              .orElseGet(() -> onNodes(List.of(end.owner()))));
          case NONE, ATTRIBUTES -> Stream.empty();
        };
    return found.flatMap(List::stream).distinct().sorted().toList();
  }

  private List<String> ids(Predicate<Placed> test) {
    return jobs.stream().filter(test).map(Placed::id).distinct().sorted().toList();
  }
}
