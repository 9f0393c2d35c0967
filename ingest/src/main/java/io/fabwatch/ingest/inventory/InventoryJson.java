package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.records.JsonWithLines;
import io.fabwatch.ingest.text.BadInput;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads objects with the CSV's columns as keys: in an array, one a line, or in a wrapper. */
final class InventoryJson {
  /** A pasted prompt such as "[root@admin ~]#" starts with a bracket too. */
  private static final Pattern START = Pattern.compile("\\s*(?:\\{|\\[\\s*[{\\]])");

  /** What a wrapper may say once for all of its rows. */
  private static final List<String> INHERITED = List.of("cluster", "valid_from");

  private InventoryJson() {}

  static boolean recognises(String text) {
    return START.matcher(text).lookingAt();
  }

  static void read(String text, InventoryRows rows) {
    List<JsonWithLines> values = JsonWithLines.parse(rows.file(), text);
    if (Hsm.recognises(values)) {
      Hsm.read(values, rows);
      return;
    }
    for (JsonWithLines value : values) {
      for (JsonWithLines item : items(value)) {
        rows.refusals().attempt(item.line(), () -> add(item, value, rows));
      }
    }
  }

  private static List<JsonWithLines> items(JsonWithLines value) {
    if (value.isArray()) {
      return value.items();
    }
    List<JsonWithLines> lists =
        value.fields().values().stream()
            .filter(field -> field.items().stream().anyMatch(JsonWithLines::isObject))
            .toList();
    return !namesNode(value) && lists.size() == 1 ? lists.get(0).items() : List.of(value);
  }

  private static boolean namesNode(JsonWithLines value) {
    return value.fields().keySet().stream()
        .map(CsvTable::columnName)
        .anyMatch(List.of("node", CableColumns.PORT)::contains);
  }

  private static void add(JsonWithLines item, JsonWithLines wrapper, InventoryRows rows) {
    if (!namesNode(item)) {
      throw new BadInput(
          rows.file(),
          item.line(),
          "no key 'node' was found; JSON inventory is objects with that key (in an array, one a"
              + " line, or in an object's only array), or HSM's /State/Components");
    }
    Map<String, String> cells = new HashMap<>();
    item.fields()
        .forEach(
            (key, value) -> {
              String column = CsvTable.columnName(key);
              if (cells.put(column, cell(rows.file(), key, value)) != null) {
                throw new BadInput(rows.file(), item.line(), "two keys are named '" + column + "'");
              }
            });
    cells.remove(""); // A data frame's index.
    for (String column : INHERITED) {
      cells.merge(column, wrapper.at(column), (own, shared) -> own.isEmpty() ? shared : own);
    }
    rows.add(InventorySource.JSON, item.line(), cells);
  }

  private static String cell(String file, String key, JsonWithLines value) {
    if (value.all().anyMatch(JsonWithLines::isObject)) {
      throw new BadInput(
          file, value.line(), "'" + key + "' holds an object; write one flat object for each NIC");
    }
    return value
        .all()
        .map(JsonWithLines::text)
        .filter(text -> !text.isEmpty())
        .collect(joining(","));
  }
}
