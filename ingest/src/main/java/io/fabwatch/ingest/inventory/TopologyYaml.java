package io.fabwatch.ingest.inventory;

import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.YamlNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Slurm's topology.yaml, which may describe the same nodes in several ways. */
final class TopologyYaml {
  private static final Pattern START =
      Pattern.compile(
          "(?m)^(?:- +\\{? *| {1,8})(?:topology:[ \\t]*[\\w\"'-]+[ \\t]*(?:$|[,#])|cluster_default:)");

  private TopologyYaml() {}

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  /** Only a tree names real switches, so it is preferred to blocks, and then the default is. */
  static void read(String text, InventoryRows rows) {
    List<YamlNode> all = YamlNode.parse(rows.file(), text).map(YamlNode::items).orElse(List.of());
    List<YamlNode> usable = Stream.of("tree", "block").flatMap(type -> ofType(all, type)).toList();
    if (usable.isEmpty()) {
      rows.refuse(1, "no topology is a tree or blocks, and the others name no switches; use a CSV");
      return;
    }
    YamlNode chosen = usable.get(0);
    SlurmTopology topology = new SlurmTopology();
    if (chosen.find("tree").isPresent()) {
      chosen.get("tree").list("switches").forEach(item -> add(item, "switch", topology, rows));
    } else {
      chosen.get("block").list("blocks").forEach(item -> add(item, "block", topology, rows));
    }
    topology.addTo(rows);
    if (usable.size() > 1) {
      rows.note("of its topologies, only '" + chosen.get("topology").text() + "' was read");
    }
  }

  private static Stream<YamlNode> ofType(List<YamlNode> all, String type) {
    List<YamlNode> typed = all.stream().filter(each -> each.find(type).isPresent()).toList();
    return Stream.concat(
        typed.stream().filter(TopologyYaml::isDefault),
        typed.stream().filter(each -> !isDefault(each)));
  }

  private static boolean isDefault(YamlNode topology) {
    return "true".equalsIgnoreCase(topology.optionalText("cluster_default"));
  }

  private static void add(
      YamlNode item, String naming, SlurmTopology topology, InventoryRows rows) {
    Map<String, String> cells = new HashMap<>();
    cells.put("switches", hostlist(item, "children"));
    cells.put("nodes", hostlist(item, "nodes"));
    cells.values().removeIf(String::isEmpty);
    CsvTable.Row row = new CsvTable.Row(rows.file(), item.line(), cells);
    rows.refusals().attempt(item.line(), () -> topology.add(item.get(naming).text(), row));
  }

  private static String hostlist(YamlNode item, String key) {
    return String.join(",", item.list(key).stream().map(YamlNode::text).toList());
  }
}
