package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The files of one import, as one set of rows. */
public final class InventoryImport {
  private final String cluster;
  private final Times times;
  private final Consumer<String> notes;
  private final Map<String, Nic> byKey = new LinkedHashMap<>();

  /** {@code notes} is told what was read but is of less use than its sender may think. */
  public InventoryImport(String cluster, Times times, Consumer<String> notes) {
    this.cluster = cluster;
    this.times = times;
    this.notes = notes;
  }

  public void add(String file, String text) {
    InventoryFiles.read(file, text, cluster, times, notes)
        .forEach(row -> byKey.merge(row.key(), row, InventoryImport::joined));
  }

  public List<Nic> rows() {
    return List.copyOf(byKey.values());
  }

  /** Says so if the kernel's line for a lost link could not be traced to one rail's switch. */
  public void noteUntraceableRails() {
    Inventories inventories = new Inventories(byKey.values());
    long nodes =
        byKey.values().stream()
            .map(Nic::cluster)
            .distinct()
            .map(inventories::of)
            .mapToLong(own -> own.nodes().stream().filter(node -> lacksPci(own, node)).count())
            .sum();
    if (nodes > 0) {
      notes.accept(
          "these files put the NICs of "
              + Words.count(nodes, "node")
              + " on several switches, but give no 'pci' or 'netdev', by which the kernel names a"
              + " NIC. Unless another import has them, add 'fabwatch inventory collect'");
    }
  }

  private static boolean lacksPci(Inventory inventory, String node) {
    Collection<Map<String, String>> nics = inventory.nics(node, Instant.MAX).values();
    return inventory.switches(node, Instant.MAX).size() > 1
        && nics.stream().noneMatch(nic -> nic.containsKey("pci") || nic.containsKey("netdev"));
  }

  /** Two tables may each give some of a NIC's columns. The later wins where both give one. */
  private static Nic joined(Nic earlier, Nic later) {
    if (later.isCabling() && later.source().equals(InventorySource.DISCOVERED.word())) {
      return later;
    }
    Map<String, String> attributes = new HashMap<>(earlier.attributes());
    attributes.putAll(later.attributes());
    return later.with(later.validFrom(), attributes);
  }
}
