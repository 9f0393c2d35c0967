package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.Ranking;
import io.fabwatch.schemas.json.PublicJson;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** History's JSON as one flat table, for a spreadsheet. */
public final class HistoryCsv {
  private static final List<String> COMPARISON =
      columns(
          "table signature code nodes start value jobs node_hours failed_jobs rate low high"
              + " ratio ratio_low ratio_high conclusion change");
  private static final List<String> RANKING =
      columns(
          "node suspected jobs flagged cluster users node_hours expected chance idle_faults"
              + " last_suspected");

  /** A spreadsheet runs a cell that starts so, even in quotes. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private HistoryCsv() {}

  public static String of(Comparison comparison) {
    ObjectNode json = HistoryJson.of(comparison);
    List<JsonNode> rows = new ArrayList<>();
    addGroups(rows, "overall", json);
    rows.add(json.withObjectProperty("mixed").put("table", "mixed"));
    for (String table : List.of("signatures", "sizes", "trend")) {
      json.path(table).forEach(item -> addGroups(rows, table, (ObjectNode) item));
    }
    return print(COMPARISON, rows);
  }

  public static String of(Ranking ranking) {
    return print(RANKING, HistoryJson.of(ranking).path("nodes").valueStream().toList());
  }

  /** A row for each group, which repeats what the groups share. */
  private static void addGroups(List<JsonNode> rows, String table, ObjectNode item) {
    for (JsonNode group : item.path("groups")) {
      ObjectNode row = PublicJson.object().put("table", table);
      row.setAll(item);
      rows.add(row.setAll((ObjectNode) group));
    }
  }

  private static String print(List<String> columns, List<JsonNode> rows) {
    Stream<String> lines =
        rows.stream()
            .map(row -> columns.stream().map(column -> cell(row.path(column))).toArray())
            .map(CSVFormat.RFC4180::format);
    return Stream.concat(Stream.of(String.join(",", columns)), lines).collect(joining("\n"));
  }

  private static String cell(JsonNode value) {
    String text = value.asText("");
    return value.isTextual() && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  private static List<String> columns(String names) {
    return List.of(names.split(" ", -1));
  }
}
