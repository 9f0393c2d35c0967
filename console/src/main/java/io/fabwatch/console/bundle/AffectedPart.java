package io.fabwatch.console.bundle;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.node.Hostlist;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A NIC, node, switch or cable end, as it was when it was affected. One that was upgraded between
 * incidents is listed once for each state.
 *
 * @param device empty where the inventory names none
 * @param suspected in how many incidents it was a suspect
 * @param reported in how many it only reported errors
 * @param attributes its versions, serial numbers and location
 */
public record AffectedPart(
    String cluster,
    String name,
    String device,
    int suspected,
    int reported,
    Instant first,
    Instant last,
    SortedMap<String, String> attributes) {

  /** A site's other columns are none of a vendor's business. */
  private static final Pattern FOR_VENDOR =
      Pattern.compile(
          "shs|libfabric|kernel|bios|xname|switch|group|lid|pci|nic_address|board_id|.*(?:firmware|driver|version|serial|model|part_|rack|cabinet|chassis|slot|location).*|(?:switch_)?port");

  /** The suspects first. */
  static List<AffectedPart> in(
      List<Incident> incidents, List<Event> events, Inventories inventories) {
    Map<List<Object>, AffectedPart> parts = new HashMap<>();
    Consumer<AffectedPart> add =
        part ->
            parts.merge(
                List.of(part.cluster, part.name, part.device, part.attributes),
                part,
                AffectedPart::plus);
    for (Incident incident : incidents) {
      Inventory inventory = inventories.of(incident.cluster());
      Verdict verdict = incident.verdict();
      List<String> suspects =
          verdict.kind().blamesEquipment() && incident.parent() == null
              ? verdict.suspects()
              : List.of();
      suspects.forEach(suspect -> suspect(incident, suspect, inventory).forEach(add));
      // A parent repeats its children's reporters.
      if (!verdict.kind().isParent() && !incident.isRecurrence()) {
        Hostlist.expand(incident.nodes()).stream()
            .filter(node -> !suspects.contains(node))
            .forEach(
                node ->
                    nics(incident.cluster(), node, incident.start(), false, inventory)
                        .forEach(add));
      }
    }
    if (incidents.isEmpty()) {
      events.stream()
          .filter(event -> event.host() != null)
          .forEach(
              event ->
                  nics(
                          event.cluster(),
                          requireNonNull(event.host()),
                          event.time(),
                          false,
                          inventories.of(event.cluster()))
                      .forEach(add));
    }
    return parts.values().stream()
        .sorted(
            comparing((AffectedPart part) -> -part.suspected)
                .thenComparing(part -> -part.reported)
                .thenComparing(AffectedPart::cluster)
                .thenComparing(AffectedPart::name)
                .thenComparing(AffectedPart::device)
                .thenComparing(AffectedPart::first))
        .toList();
  }

  private static Stream<AffectedPart> suspect(
      Incident incident, String suspect, Inventory inventory) {
    Instant time = incident.start();
    Port end =
        incident.verdict().kind().suspects() == Verdict.Suspects.LINK_ENDS
            ? Port.parse(suspect).orElse(null)
            : null;
    if (end == null) {
      return nics(incident.cluster(), suspect, time, true, inventory);
    }
    Map<String, String> attributes =
        new HashMap<>(inventory.attributes(end.owner(), end.device(), time));
    inventory
        .cabling()
        .serial(end, time)
        .ifPresent(serial -> attributes.put("cable_serial", serial));
    return Stream.of(once(incident.cluster(), end.owner(), end.name(), time, true, attributes));
  }

  private static Stream<AffectedPart> nics(
      String cluster, String node, Instant time, boolean suspect, Inventory inventory) {
    Map<String, Map<String, String>> nics = inventory.nics(node, time);
    return nics.isEmpty()
        ? Stream.of(once(cluster, node, "", time, suspect, inventory.attributes(node, null, time)))
        : nics.entrySet().stream()
            .map(
                nic ->
                    once(
                        cluster,
                        node,
                        nic.getKey().startsWith("#") ? "" : nic.getKey(),
                        time,
                        suspect,
                        nic.getValue()));
  }

  private static AffectedPart once(
      String cluster,
      String name,
      String device,
      Instant time,
      boolean suspect,
      Map<String, String> attributes) {
    SortedMap<String, String> shown = new TreeMap<>(attributes);
    shown.keySet().removeIf(FOR_VENDOR.asMatchPredicate().negate());
    return new AffectedPart(
        cluster, name, device, suspect ? 1 : 0, suspect ? 0 : 1, time, time, shown);
  }

  private AffectedPart plus(AffectedPart other) {
    return new AffectedPart(
        cluster,
        name,
        device,
        suspected + other.suspected,
        reported + other.reported,
        first.isBefore(other.first) ? first : other.first,
        last.isAfter(other.last) ? last : other.last,
        attributes);
  }
}
