package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.text.Times;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;

/** Reads inventory for tests. */
final class ImportedInventory {
  private ImportedInventory() {}

  static List<Nic> read(String text) {
    return InventoryFiles.read("inv", text, "default", new Times(ZoneOffset.UTC));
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
