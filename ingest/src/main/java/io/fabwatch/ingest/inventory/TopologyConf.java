package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.toSet;

import io.fabwatch.core.node.Hostlist;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.records.HostBudget;
import io.fabwatch.ingest.text.BadInput;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Slurm's topology.conf: a node's leaf switch or block, and the switch above that. */
final class TopologyConf {
  private static final Pattern START =
      Pattern.compile("(?im)^[ \\t]*(?:Switch|Block|Ring|Torus)Name[ \\t]*=");
  private static final Pattern FIELD = Pattern.compile("(\\w+)\\s*=\\s*\"?([^\\s\"]*)\"?\\s*");
  private static final Set<String> KEYS =
      Set.of(
          "switchname",
          "switches",
          "nodes",
          "linkspeed",
          "level",
          "blockname",
          "blocksizes",
          "blocklevels",
          "aggregatedblock",
          "blockindex",
          "blocksize");

  private record Attachment(long line, Set<String> leaves) {}

  private final Map<String, Attachment> nodes = new LinkedHashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();

  private final HostBudget budget = new HostBudget();

  private TopologyConf() {}

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    TopologyConf topology = new TopologyConf();
    List<String> lines = text.lines().map(line -> line.replaceFirst("#.*", "")).toList();
    for (int i = 0; i < lines.size(); i++) {
      long line = i + 1L;
      StringBuilder entry = new StringBuilder(lines.get(i).strip());
      while (!entry.isEmpty() && entry.charAt(entry.length() - 1) == '\\') {
        entry.setLength(entry.length() - 1);
        entry.append(++i < lines.size() ? lines.get(i).stripTrailing() : "");
      }
      if (!entry.isEmpty()) {
        rows.refusals().attempt(line, () -> topology.add(row(rows.file(), line, entry.toString())));
      }
    }
    topology.nodes.forEach(
        (node, at) -> rows.add(InventorySource.TOPOLOGY, at.line(), topology.cells(node, at)));
  }

  private static CsvTable.Row row(String file, long line, String entry) {
    Map<String, String> fields = new HashMap<>();
    Matcher field = FIELD.matcher(entry);
    for (int at = 0; at < entry.length(); at = field.end()) {
      if (!field.region(at, entry.length()).lookingAt()
          || !KEYS.contains(field.group(1).toLowerCase(Locale.ROOT))) {
        String word = entry.substring(at).replaceFirst("[\\s=].*", "");
        throw new BadInput(file, line, whyRefused(word));
      }
      fields.put(field.group(1).toLowerCase(Locale.ROOT), field.group(2));
    }
    fields.values().removeIf(value -> value.isEmpty() || value.equals("(null)"));
    return new CsvTable.Row(file, line, fields);
  }

  private static String whyRefused(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "include" -> "Include is not followed; put that file's lines in its place";
      case "ringname", "torusname" -> "a ring or torus names no switches; give them in a CSV";
      default -> "'" + word + "' is not a setting of topology.conf";
    };
  }

  private void add(CsvTable.Row row) {
    if (row.find("aggregatedblock") != null) {
      return; // Slurm joins blocks to place large jobs. Their nodes are listed under each block
      // too.
    }
    budget.spend(row.line(), row.find(row.find("switches") != null ? "switches" : "nodes"));
    String naming = row.find("blockname") != null ? "blockname" : "switchname";
    // 'scontrol show topology' also lists the nodes below an upper switch.
    if (row.find("switches") != null) {
      for (String child : switches(row)) {
        parents.computeIfAbsent(child, name -> new HashSet<>()).add(row.get(naming));
      }
    } else if (row.find("nodes") != null) {
      for (String node : row.hosts("nodes")) {
        nodes
            .computeIfAbsent(node, name -> new Attachment(row.line(), new HashSet<>()))
            .leaves()
            .add(row.get(naming));
      }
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
