package io.fabwatch.console.fabric;

import static java.util.Comparator.comparing;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.status.Condition;
import io.fabwatch.core.status.FabricLayout;
import io.fabwatch.core.status.OpenFaults;
import io.fabwatch.core.status.RunningJobs;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One cluster's fabric now, and the rows that pages and commands show of it. For one thread. */
public record ClusterFabric(
    String name,
    Inventory inventory,
    FabricLayout layout,
    OpenFaults faults,
    RunningJobs jobs,
    List<Maintenance> windows) {

  /** Finding the jobs on a link between switches searches the whole fabric. */
  private static final int FAULTS_WITH_JOBS = 50;

  /**
   * Something that is down or erring.
   *
   * @param parts switches, a node, the ends of a link, or those of all the candidates
   * @param runningJobs those that could be using it now; null if too much is down to work that out
   */
  public record Fault(
      String cluster,
      Condition condition,
      Verdict.Kind kind,
      List<String> parts,
      Instant since,
      String incident,
      String summary,
      List<String> hurtJobs,
      @Nullable List<String> runningJobs,
      boolean inMaintenance) {}

  /**
   * A switch on the map.
   *
   * @param worstLink the condition of the worst of its links
   * @param jobs those that run on its nodes
   */
  public record Switch(
      String name,
      int level,
      String group,
      Condition condition,
      Condition worstLink,
      int links,
      int nodes,
      List<String> jobs) {}

  /**
   * One link of a switch.
   *
   * @param port null where the inventory gives only a node's switch, as is {@code peerPort}
   * @param jobs those that run on the node at its other end
   */
  public record Connection(
      @Nullable String port,
      String peer,
      @Nullable String peerPort,
      boolean toNode,
      Condition condition,
      List<String> jobs) {}

  /** Of all these clusters, with what is down first. */
  public static List<Fault> openFaults(List<ClusterFabric> clusters) {
    return clusters.stream()
        .flatMap(cluster -> cluster.ownFaults().stream())
        .sorted(comparing(Fault::condition).reversed())
        .toList();
  }

  private List<Fault> ownFaults() {
    List<Incident> open = faults.incidents();
    return IntStream.range(0, open.size())
        .mapToObj(i -> fault(open.get(i), i < FAULTS_WITH_JOBS))
        .toList();
  }

  public List<Switch> switches() {
    return layout.switches().stream()
        .map(
            each ->
                new Switch(
                    each.name(),
                    each.level(),
                    each.group(),
                    faults.ofOwner(each.name()),
                    each.links().stream()
                        .map(faults::ofLink)
                        .reduce(Condition.OK, Condition::orWorse),
                    each.links().size(),
                    each.nodes().size(),
                    jobs.onNodes(each.nodes())))
        .toList();
  }

  /** In the order of the switch's ports. */
  public List<Connection> connections(String switchName) {
    return layout.find(switchName).map(this::connections).orElse(List.of());
  }

  private List<Connection> connections(FabricLayout.Switch own) {
    if (own.links().isEmpty()) {
      return own.nodes().stream()
          .map(
              node ->
                  new Connection(
                      null, node, null, true, faults.ofOwner(node), jobs.onNodes(List.of(node))))
          .toList();
    }
    return own.links().stream()
        .map(
            link -> {
              Port near = link.first().owner().equals(own.name()) ? link.first() : link.second();
              Port far = link.otherEnd(near);
              return new Connection(
                  near.name(),
                  far.owner(),
                  far.name(),
                  link.toNode(),
                  faults.ofLink(link),
                  link.toNode() ? jobs.onLink(link) : List.of());
            })
        .toList();
  }

  private Fault fault(Incident incident, boolean withJobs) {
    return new Fault(
        name,
        OpenFaults.of(incident, inventory.cabling()),
        incident.verdict().kind(),
        incident.verdict().suspects(),
        incident.start(),
        incident.id(),
        incident.verdict().summary(),
        incident.jobs(),
        withJobs ? jobs.onSuspects(incident) : null,
        windows.stream().anyMatch(window -> window.explains(incident, inventory)));
  }
}
