package io.fabwatch.history;

import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.action.Repair;
import io.fabwatch.core.node.Hostlist;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Every node that ran a job or lost its link, worst first. */
public record Ranking(JobSelection selection, List<Row> nodes, Coverage coverage) {
  /**
   * One node's record.
   *
   * @param suspected the jobs in which it was the suspect
   * @param users the distinct known owners of those jobs
   * @param expected how often it would be the suspect if its cluster's nodes were all alike
   * @param chance that any of the nodes tested would look this bad by luck
   * @param idleFaults link faults while it held no job; they are no strikes
   * @param repair its latest. All but its jobs and node-hours are counted from then on
   */
  public record Row(
      String cluster,
      String node,
      int suspected,
      int users,
      long jobs,
      double nodeHours,
      double expected,
      double chance,
      boolean flagged,
      int idleFaults,
      @Nullable Instant lastSuspected,
      @Nullable Repair repair,
      int strikesBeforeRepair) {

    /** Whether it has been the suspect again since its repair. */
    public boolean failedAgain() {
      return repair != null && suspected + idleFaults > 0;
    }
  }

  /** For each cluster with flagged nodes, their hostlist. */
  public SortedMap<String, String> exclude() {
    SortedMap<String, String> hostlists = new TreeMap<>();
    nodes.stream()
        .filter(Row::flagged)
        .collect(groupingBy(Row::cluster, Collectors.mapping(Row::node, Collectors.toList())))
        .forEach((cluster, names) -> hostlists.put(cluster, Hostlist.compress(names)));
    return hostlists;
  }
}
