package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.records.HostBudget;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Slurm's tree or blocks, from either of its files: a node's leaf, and the switch above that. */
final class SlurmTopology {
  private record Attachment(long line, Set<String> leaves) {}

  private final Map<String, Attachment> nodes = new LinkedHashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final HostBudget budget = new HostBudget();

  /** Adds the switch or block {@code name}, whose row has its {@code switches} or {@code nodes}. */
  void add(String name, CsvTable.Row row) {
    budget.spend(row.line(), row.find(row.find("switches") != null ? "switches" : "nodes"));
    // 'scontrol show topology' also lists the nodes below an upper switch.
    if (row.find("switches") != null) {
      for (String child : switches(row)) {
        parents.computeIfAbsent(child, key -> new HashSet<>()).add(name);
      }
    } else if (row.find("nodes") != null) {
      for (String node : row.hosts("nodes")) {
        nodes
            .computeIfAbsent(node, key -> new Attachment(row.line(), new HashSet<>()))
            .leaves()
            .add(name);
      }
    }
  }

  void addTo(InventoryRows rows) {
    nodes.forEach((node, at) -> rows.add(InventorySource.TOPOLOGY, at.line(), cells(node, at)));
    long onRails = nodes.values().stream().filter(at -> at.leaves().size() > 1).count();
    if (onRails > 0) {
      rows.note(
          "it gives no switch for "
              + (onRails == nodes.size() ? "any" : Long.toString(onRails))
              + " of its "
              + Words.count(nodes.size(), "node")
              + ", since it puts each on several and does not say which NIC uses which. Import"
              + " ibnetdiscover, or a CSV with node, device and switch");
    }
  }

  private static List<String> switches(CsvTable.Row row) {
    try {
      return Hostlist.expand(row.get("switches"));
    } catch (IllegalArgumentException e) {
      throw row.error("'switches' is not a hostlist: " + e.getMessage());
    }
  }

  private Map<String, String> cells(String node, Attachment attachment) {
    Set<String> above =
        attachment.leaves().stream()
            .flatMap(leaf -> parents.getOrDefault(leaf, Set.of("")).stream())
            .collect(toSet());
    return Map.of("node", node, "switch", only(attachment.leaves()), "group", only(above));
  }

  /** The file does not say which of several switches a given NIC uses. */
  private static String only(Set<String> names) {
    return names.size() == 1 ? names.iterator().next() : "";
  }
}
