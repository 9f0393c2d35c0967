package io.fabwatch.core.action;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.text.Ids;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the repairs that the inventory shows: a part has another serial number than before. */
public final class SerialChanges {
  /** The author of such a repair. */
  public static final String AUTHOR = "inventory";

  /** Tools print such things as "N/A" or zeros for a number that they could not read. */
  private static final Pattern READABLE = Pattern.compile("[1-9]");

  /** Sources spell a number differently, so each is compared only with itself. */
  private record Series(String cluster, String owner, String source) {}

  private record Slot(String device, int ordinal, String attribute) {}

  private SerialChanges() {}

  /** Oldest first. */
  public static List<Repair> in(Collection<Nic> rows) {
    Map<String, Repair> found = new TreeMap<>();
    rows.stream()
        .filter(row -> row.attributes().keySet().stream().anyMatch(SerialChanges::isSerial))
        .collect(groupingBy(row -> new Series(row.cluster(), row.node(), row.source())))
        .values()
        .forEach(series -> changes(series).forEach(repair -> found.put(repair.id(), repair)));
    rows.stream()
        .filter(Nic::isCabling)
        .collect(
            groupingBy(
                row -> new Series(row.cluster(), String.valueOf(row.device()), row.source())))
        .values()
        .forEach(series -> cableChanges(series).forEach(repair -> found.put(repair.id(), repair)));
    return List.copyOf(found.values());
  }

  private static boolean isSerial(String attribute) {
    return attribute.endsWith("serial") || attribute.endsWith("serial_number");
  }

  private static List<Repair> changes(List<Nic> series) {
    Map<Instant, List<Nic>> periods =
        series.stream()
            .collect(groupingBy(SerialChanges::start, TreeMap::new, Collectors.toList()));
    List<Repair> repairs = new ArrayList<>();
    Map<Slot, String> fitted = new HashMap<>();
    for (List<Nic> period : periods.values()) {
      // NICs that only traded their device names are the same NICs.
      Set<String> before = Set.copyOf(fitted.values());
      for (Nic row : period) {
        row.attributes()
            .forEach(
                (attribute, serial) -> {
                  if (isSerial(attribute) && READABLE.matcher(serial).find()) {
                    Slot slot =
                        new Slot(requireNonNullElse(row.device(), ""), row.ordinal(), attribute);
                    String old = fitted.put(slot, serial);
                    if (old != null && row.validFrom() != null && !before.contains(serial)) {
                      part(row, attribute)
                          .ifPresent(
                              part ->
                                  repairs.add(
                                      repair(row, part, what(row, attribute), old, serial)));
                    }
                  }
                });
      }
    }
    return repairs;
  }

  /** Takes the successive rows of one switch's cables. */
  private static List<Repair> cableChanges(List<Nic> series) {
    List<Repair> repairs = new ArrayList<>();
    Map<String, String> fitted = new HashMap<>();
    for (Nic row : series.stream().sorted(comparing(SerialChanges::start)).toList()) {
      Set<String> before = Set.copyOf(fitted.values());
      SwitchCables cables = SwitchCables.of(row);
      cables
          .cables()
          .forEach(
              (port, cable) -> {
                String serial = cable.serial();
                String old = READABLE.matcher(serial).find() ? fitted.put(port, serial) : null;
                if (old != null && !before.contains(serial)) {
                  // Both switches of a cable report it, and name the same end.
                  Link link = new Link(new Port(cables.name(), port), cable.far(), cable.toNode());
                  repairs.add(
                      repair(row, link.first().toString(), "cable's serial number", old, serial));
                }
              });
    }
    return repairs;
  }

  private static Instant start(Nic row) {
    return requireNonNullElse(row.validFrom(), Instant.MIN);
  }

  /** The id leaves out the node, since every node on a switch reports the switch's new number. */
  private static Repair repair(Nic row, String part, String what, String old, String serial) {
    String text = "The " + what + " changed from " + old + " to " + serial + ".";
    return new Repair(
        Ids.of(start(row), row.cluster(), part, text),
        row.cluster(),
        part,
        start(row),
        AUTHOR,
        text);
  }

  private static String what(Nic row, String attribute) {
    return attribute.startsWith("switch") || row.device() == null
        ? attribute
        : attribute + " of " + row.device();
  }

  private static Optional<String> part(Nic row, String attribute) {
    if (attribute.startsWith("switch")) {
      return Optional.ofNullable(row.attributes().get("switch"));
    }
    return attribute.startsWith("cable")
        ? Optional.ofNullable(row.device()).map(device -> row.node() + ":" + device)
        : Optional.of(row.node());
  }
}
