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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the repairs that the inventory shows: a part has another serial number than before. */
public final class SerialChanges {
  /** The author of such a repair. */
  public static final String AUTHOR = "inventory";

  /** Tools print such things as "N/A" or zeros for a number that they could not read. */
  private static final Pattern READABLE = Pattern.compile("[1-9]");

  /** Sources spell a number differently, so each is compared only with itself. */
  private record Series(String cluster, String owner, String source) {
    static Series of(Nic row) {
      return new Series(
          row.cluster(), row.isCabling() ? String.valueOf(row.device()) : row.node(), row.source());
    }
  }

  private record Slot(@Nullable String device, int ordinal, String key) {}

  private SerialChanges() {}

  /** Oldest first. */
  public static List<Repair> in(Collection<Nic> rows) {
    Map<String, Repair> found = new TreeMap<>();
    rows.stream()
        .filter(row -> !serials(row).isEmpty())
        .collect(groupingBy(Series::of))
        .values()
        .forEach(series -> changes(series).forEach(repair -> found.put(repair.id(), repair)));
    return List.copyOf(found.values());
  }

  /** The serial numbers in a row, by attribute or by the port of a cable. */
  public static Map<String, String> serials(Nic row) {
    Map<String, String> serials = new HashMap<>();
    if (row.isCabling()) {
      SwitchCables.of(row).cables().forEach((port, cable) -> serials.put(port, cable.serial()));
    } else {
      serials.putAll(row.attributes());
      serials.keySet().removeIf(attribute -> !isSerial(attribute));
    }
    serials.values().removeIf(serial -> !READABLE.matcher(serial).find());
    return serials;
  }

  private static boolean isSerial(String attribute) {
    return attribute.endsWith("serial") || attribute.endsWith("serial_number");
  }

  private static List<Repair> changes(List<Nic> series) {
    List<Repair> repairs = new ArrayList<>();
    Map<Slot, String> fitted = new HashMap<>();
    // NICs that only traded their device names bring no new number.
    Set<String> seen = new HashSet<>();
    for (Nic row : series.stream().sorted(comparing(SerialChanges::start)).toList()) {
      serials(row)
          .forEach(
              (key, serial) -> {
                String old = fitted.put(new Slot(row.device(), row.ordinal(), key), serial);
                if (seen.add(serial) && old != null && row.validFrom() != null) {
                  part(row, key)
                      .ifPresent(
                          part -> repairs.add(repair(row, part, what(row, key), old, serial)));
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
    if (row.isCabling()) {
      return "cable's serial number";
    }
    return attribute.startsWith("switch") || row.device() == null
        ? attribute
        : attribute + " of " + row.device();
  }

  private static Optional<String> part(Nic row, String attribute) {
    if (row.isCabling()) {
      // Both switches of a cable report it, and name the same end.
      SwitchCables cables = SwitchCables.of(row);
      return Optional.ofNullable(cables.cables().get(attribute))
          .map(cable -> new Link(new Port(cables.name(), attribute), cable.far(), cable.toNode()))
          .map(link -> link.first().toString());
    }
    if (attribute.startsWith("switch")) {
      return Optional.ofNullable(row.attributes().get("switch"));
    }
    return attribute.startsWith("cable")
        ? Optional.ofNullable(row.device()).map(device -> row.node() + ":" + device)
        : Optional.of(row.node());
  }
}
