package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.node.Hosts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code scontrol show node}, with or without {@code -o}. */
final class ScontrolNodes {
  private static final Pattern START = Pattern.compile("(?m)^[ \\t]*NodeName=");

  /** Of "OS=Linux 5.14.21 #1 SMP", the value is the release. */
  private static final Pattern FIELD = Pattern.compile("(?<!\\S)(\\w+)=(?:Linux (?=\\d))?(\\S*)");

  /** People write these, and they come after all that is read. */
  private static final Set<String> FREE_TEXT = Set.of("Reason", "Comment", "Extra");

  private static final Set<String> UNSET = Set.of("(null)", "N/A", "Linux");
  private static final Map<String, String> ATTRIBUTES =
      Map.of(
          "Arch", "arch",
          "OS", "kernel",
          "AvailableFeatures", "features",
          "Gres", "gres",
          "CPUTot", "cpu_count",
          "Version", "slurm_version");

  private ScontrolNodes() {}

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    List<String> lines = text.lines().toList();
    int end;
    for (int start = next(lines, 0); start < lines.size(); start = end) {
      end = next(lines, start + 1);
      add(start + 1, fields(String.join(" ", lines.subList(start, end))), rows);
    }
  }

  private static int next(List<String> lines, int from) {
    int at = from;
    while (at < lines.size() && !recognises(lines.get(at))) {
      at++;
    }
    return at;
  }

  private static Map<String, String> fields(String record) {
    Map<String, String> fields = new HashMap<>();
    Matcher field = FIELD.matcher(record);
    while (field.find() && !FREE_TEXT.contains(field.group(1))) {
      fields.putIfAbsent(field.group(1), UNSET.contains(field.group(2)) ? "" : field.group(2));
    }
    return fields;
  }

  private static void add(long line, Map<String, String> fields, InventoryRows rows) {
    String name = fields.getOrDefault("NodeName", "");
    String node = Hosts.canonical(name);
    // slurm.conf starts its lines alike, with hostlists and DEFAULT for names.
    if (node == null || node.equals("default")) {
      rows.refuse(line, "'" + name + "' is not one node; give the output of 'scontrol show node'");
      return;
    }
    Map<String, String> cells = new HashMap<>();
    cells.put("node", node);
    ATTRIBUTES.forEach((key, attribute) -> cells.put(attribute, fields.getOrDefault(key, "")));
    cells.put(
        "alias",
        Stream.of("NodeHostName", "NodeAddr")
            .map(key -> Hosts.canonical(fields.get(key)))
            .filter(Objects::nonNull)
            .filter(alias -> !node.equals(alias))
            .distinct()
            .collect(joining(",")));
    rows.add(InventorySource.SCONTROL, line, cells);
  }
}
