package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads inventory for tests. */
final class ImportedInventory {
  private ImportedInventory() {}

  static List<Nic> read(String text) {
    return InventoryFiles.read("inv", text, "default", new Times(ZoneOffset.UTC), note -> {});
  }

  /** The inventory that one import of these files gives. */
  static Inventory inventory(String... texts) {
    return new Inventories(imported(note -> {}, texts).rows()).of("default");
  }

  static List<String> notes(String... texts) {
    List<String> notes = new ArrayList<>();
    imported(notes::add, texts).noteUntraceableRails();
    return notes;
  }

  /** Every link at a time, once. */
  static List<String> links(Cabling cabling, Instant time) {
    return cabling.switches(time).stream()
        .flatMap(name -> cabling.links(name, time).stream())
        .map(Link::toString)
        .distinct()
        .toList();
  }

  private static InventoryImport imported(Consumer<String> notes, String... texts) {
    InventoryImport all = new InventoryImport("default", new Times(ZoneOffset.UTC), notes);
    List.of(texts).forEach(text -> all.add("inv", text));
    return all;
  }

  /** Each row as "source node device {attributes}". */
  static List<String> rows(String text) {
    return read(text).stream()
        .map(
            nic ->
                String.join(
                    " ",
                    nic.source(),
                    nic.node(),
                    Objects.toString(nic.device(), "-"),
                    new TreeMap<>(nic.attributes()).toString()))
        .toList();
  }

  static String prefixed(String host, String output) {
    return output.lines().map(line -> host + ": " + line + "\n").collect(joining());
  }
}
