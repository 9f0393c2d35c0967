package io.fabwatch.ingest.inventory;

import io.fabwatch.ingest.records.JsonWithLines;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads HPE's Hardware State Manager: /State/Components, with /Inventory/Hardware if given. */
final class Hsm {
  private static final Pattern XNAME = Pattern.compile("x\\d+\\w*");
  private static final Pattern NODE_XNAME = Pattern.compile("x\\d+c\\d+s\\d+b\\d+n\\d+");
  private static final Pattern NID = Pattern.compile("\\d{1,9}");

  private record Part(String attribute, String info, String key) {}

  /** HSM's API and its specification name a NIC's part differently. */
  private static final List<Part> PARTS =
      List.of(
          new Part("cpu", "ProcessorFRUInfo", "Model"),
          new Part("node_model", "NodeFRUInfo", "Model"),
          new Part("bios", "NodeFRUInfo", "BiosVersion"),
          new Part("nic_part_number", "NodeHsnNicFRUInfo", "PartNumber"),
          new Part("nic_part_number", "HSNNICFRUInfo", "PartNumber"));

  private Hsm() {}

  static boolean recognises(List<JsonWithLines> values) {
    return values.stream().flatMap(JsonWithLines::all).anyMatch(Hsm::isComponent);
  }

  static void read(List<JsonWithLines> values, InventoryRows rows) {
    List<JsonWithLines> components =
        values.stream().flatMap(JsonWithLines::all).filter(Hsm::isComponent).toList();
    List<JsonWithLines> nodes =
        components.stream()
            .filter(component -> component.at("Type").equals("Node"))
            .filter(component -> !component.at("NID").isEmpty())
            .toList();
    if (nodes.isEmpty()) {
      rows.refuse(
          components.get(0).line(),
          "no node has a NID, and only that names its host; give HSM's /State/Components,"
              + " in the same file as any /Inventory/Hardware: cat components.json hardware.json");
    }
    Map<String, Map<String, SortedSet<String>>> hardware = hardware(components);
    for (JsonWithLines node : nodes) {
      String nid = node.at("NID");
      if (!NID.matcher(nid).matches()) {
        rows.refuse(node.line(), "the NID of " + xname(node) + " is '" + nid + "', not a number");
        continue;
      }
      Map<String, String> cells = new HashMap<>();
      cells.put("node", String.format(Locale.ROOT, "nid%06d", Integer.parseInt(nid)));
      cells.put("xname", xname(node));
      cells.put("role", node.at("Role"));
      cells.put("subrole", node.at("SubRole"));
      cells.put("cabinet_class", node.at("Class"));
      hardware
          .getOrDefault(xname(node), Map.of())
          .forEach((attribute, found) -> cells.put(attribute, String.join(",", found)));
      rows.add(InventorySource.HSM, node.line(), cells);
    }
  }

  /** By node. HSM does not say which device a NIC is, so its parts describe the whole node. */
  private static Map<String, Map<String, SortedSet<String>>> hardware(
      List<JsonWithLines> components) {
    Map<String, Map<String, SortedSet<String>>> hardware = new HashMap<>();
    for (JsonWithLines component : components) {
      Matcher node = NODE_XNAME.matcher(xname(component));
      if (!node.lookingAt()) {
        continue;
      }
      for (Part part : PARTS) {
        String value = component.at("PopulatedFRU", part.info(), part.key());
        if (!value.isEmpty()) {
          hardware
              .computeIfAbsent(node.group(), xname -> new HashMap<>())
              .computeIfAbsent(part.attribute(), attribute -> new TreeSet<>())
              .add(value);
        }
      }
    }
    return hardware;
  }

  private static boolean isComponent(JsonWithLines value) {
    return !value.at("Type").isEmpty()
        && Stream.of("node", "Node").noneMatch(value.fields()::containsKey)
        && XNAME.matcher(xname(value)).matches();
  }

  private static String xname(JsonWithLines component) {
    return component.at("ID").toLowerCase(Locale.ROOT);
  }
}
