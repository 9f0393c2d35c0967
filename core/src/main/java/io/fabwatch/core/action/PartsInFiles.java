package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The parts that some files speak of, against which a file of repairs is checked. */
public record PartsInFiles(Inventories inventories, List<Job> jobs, List<Incident> incidents) {
  /**
   * Whether a repair's part is nowhere in them. Files of other clusters cannot tell that, and nor
   * can files without cabling of a cable's end.
   */
  public boolean lack(Repair repair) {
    Set<String> clusters = new TreeSet<>(inventories.clusters());
    jobs.forEach(job -> clusters.add(job.cluster()));
    clusters.removeIf(cluster -> !repair.isFor(cluster));
    return !clusters.isEmpty() && clusters.stream().noneMatch(cluster -> mayHave(cluster, repair));
  }

  private boolean mayHave(String cluster, Repair repair) {
    String name = repair.component();
    String host = Hosts.canonical(name);
    InventoryParts parts = new InventoryParts(inventories.of(cluster), repair.time());
    return InventoryParts.SORTS.stream().anyMatch(sort -> parts.spelled(sort, name).isPresent())
        || (Port.parse(name).isPresent() && !parts.lists(Verdict.Suspects.LINK_ENDS))
        || incidents.stream()
            .filter(incident -> incident.cluster().equals(cluster))
            .anyMatch(
                incident ->
                    incident.verdict().suspects().stream().anyMatch(name::equalsIgnoreCase)
                        || (host != null && Hostlist.expand(incident.nodes()).contains(host)))
        || (host != null
            && jobs.stream()
                .anyMatch(job -> job.cluster().equals(cluster) && job.hosts().contains(host)));
  }
}
