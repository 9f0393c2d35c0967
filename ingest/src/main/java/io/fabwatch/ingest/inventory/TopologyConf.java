package io.fabwatch.ingest.inventory;

import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.BadInput;
import java.util.HashMap;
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

  private TopologyConf() {}

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    SlurmTopology topology = new SlurmTopology();
    List<String> lines = text.lines().map(line -> line.replaceFirst("#.*", "")).toList();
    for (int i = 0; i < lines.size(); i++) {
      long line = i + 1L;
      StringBuilder entry = new StringBuilder(lines.get(i).strip());
      while (!entry.isEmpty() && entry.charAt(entry.length() - 1) == '\\') {
        entry.setLength(entry.length() - 1);
        entry.append(++i < lines.size() ? lines.get(i).stripTrailing() : "");
      }
      if (!entry.isEmpty()) {
        rows.refusals()
            .attempt(line, () -> add(row(rows.file(), line, entry.toString()), topology));
      }
    }
    topology.addTo(rows);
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

  /** Slurm joins blocks to place large jobs. Their nodes are listed under each block too. */
  private static void add(CsvTable.Row row, SlurmTopology topology) {
    boolean hasMembers = row.find("switches") != null || row.find("nodes") != null;
    if (hasMembers && row.find("aggregatedblock") == null) {
      topology.add(row.get(row.find("blockname") != null ? "blockname" : "switchname"), row);
    }
  }
}
