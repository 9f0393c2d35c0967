package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Peer;
import io.fabwatch.core.job.Job;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The nodes that a job held, which are all that its own output may speak for or against. */
final class JobNodes {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Empty without a job record. */
  final Set<String> held;

  /** The same, as the record lists them. */
  final List<String> inOrder;

  private final Inventory inventory;
  private final Set<String> namings;
  private final boolean inInventory;

  JobNodes(@Nullable Job job, Inventory inventory) {
    this.inventory = inventory;
    inOrder =
        job == null ? List.of() : job.hosts().stream().map(inventory::node).distinct().toList();
    held = Set.copyOf(inOrder);
    namings = held.stream().map(JobNodes::naming).collect(toSet());
    inInventory = !held.isEmpty() && inventory.nodes().containsAll(held);
  }

  /** The node that reported a summary; null if it names none, or one that cannot have. */
  @Nullable String reporterOf(EventSummary summary) {
    String host = summary.first().host();
    if (host == null) {
      return null;
    }
    // pdsh and Ray label a node's lines with its address.
    String node =
        inventory
            .peer(host, summary.first())
            .filter(Peer::resolved)
            .map(Peer::name)
            .orElseGet(() -> inventory.node(host));
    boolean believed = held.contains(node) || (!summary.misplaced() && mayName(summary, node));
    return believed ? node : null;
  }

  /**
   * Whether a summary may name this node. A name of another kind than the record's may be a second
   * name of a node that the job held, so only the inventory can rule that one out.
   */
  boolean mayName(EventSummary summary, String node) {
    return !summary.first().jobOutput()
        || held.contains(node)
        || !((inInventory && inventory.nodes().contains(node)) || namings.contains(naming(node)));
  }

  private static String naming(String node) {
    return NUMBER.matcher(node).replaceAll("0");
  }
}
