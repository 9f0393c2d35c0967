package io.fabwatch.ingest.inventory;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.SwitchCables;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** How an import differs from what is stored, so that a nightly one stores only what changed. */
public final class InventoryChanges {
  private final List<Nic> imported;
  private final Map<String, List<Nic>> storedSeries;
  private final Inventories before;
  private final Inventories after;

  public InventoryChanges(List<Nic> stored, List<Nic> imported) {
    this.imported = imported;
    this.storedSeries = stored.stream().collect(groupingBy(InventoryChanges::series));
    this.before = new Inventories(stored);
    this.after = new Inventories(Stream.concat(stored.stream(), imported.stream()).toList());
  }

  /** The rows that say something new. A node's nameless NICs are one period, so all go or none. */
  public List<Nic> rows() {
    Set<String> changed = new LinkedHashSet<>();
    imported.stream()
        .collect(groupingBy(row -> List.of(series(row), start(row))))
        .forEach(
            (key, period) -> {
              if (isNew(period)) {
                changed.add(series(period.get(0)));
              }
            });
    return imported.stream().filter(row -> changed.contains(series(row))).toList();
  }

  /** A line for each cable that is gone at {@code time}, and then for each that is new. */
  public List<String> cables(Instant time) {
    List<String> lines = new ArrayList<>();
    for (String cluster : imported.stream().map(Nic::cluster).distinct().toList()) {
      Set<Link> old = links(before.of(cluster).cabling(), time);
      Set<Link> next = links(after.of(cluster).cabling(), time);
      old.stream().filter(link -> !next.contains(link)).forEach(link -> lines.add("- " + link));
      next.stream().filter(link -> !old.contains(link)).forEach(link -> lines.add("+ " + link));
    }
    return lines;
  }

  private boolean isNew(List<Nic> period) {
    Nic row = period.get(0);
    Instant time = start(row);
    List<Nic> stored = storedSeries.getOrDefault(series(row), List.of());
    Instant latest =
        stored.stream()
            .map(InventoryChanges::start)
            .filter(start -> !start.isAfter(time))
            .max(Instant::compareTo)
            .orElse(Instant.MAX);
    if (!values(period.stream())
        .equals(values(stored.stream().filter(old -> start(old).equals(latest))))) {
      return true;
    }
    // The same cables again are news if another switch has claimed one of them since.
    String name = requireNonNullElse(row.device(), "");
    return row.isCabling()
        && !before
            .of(row.cluster())
            .cabling()
            .links(name, time)
            .equals(after.of(row.cluster()).cabling().links(name, time));
  }

  private static List<Map<String, String>> values(Stream<Nic> rows) {
    return rows.sorted(comparing(Nic::ordinal))
        .map(
            row -> {
              Map<String, String> attributes = new HashMap<>(row.attributes());
              if (row.isCabling()) {
                attributes.remove(SwitchCables.IMPORTED);
              }
              return attributes;
            })
        .toList();
  }

  private static Set<Link> links(Cabling cabling, Instant time) {
    return cabling.switches(time).stream()
        .flatMap(name -> cabling.links(name, time).stream())
        .collect(toCollection(LinkedHashSet::new));
  }

  private static String series(Nic row) {
    return new Nic(row.cluster(), row.node(), row.source(), row.device(), 0, null, Map.of()).key();
  }

  private static Instant start(Nic row) {
    return requireNonNullElse(row.validFrom(), Instant.MIN);
  }
}
