package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.LossReport;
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
              + " ratio ratio_low ratio_high conclusion change cluster");
  private static final List<String> RANKING =
      columns(
          "node suspected jobs flagged cluster users node_hours expected chance idle_faults"
              + " last_suspected");

  private static final List<String> LOSSES =
      columns(
          "period table kind cluster account part start jobs node_hours hurt_jobs node_hours_lost"
              + " share_lost failures hours_between_failures node_hours_between_failures done waiting"
              + " median_seconds mean_seconds");

  /** On every row, so that a row that is sorted or copied elsewhere still says what it is about. */
  private static final List<String> CONTEXT = columns("scope warnings");

  /** A spreadsheet runs a cell that starts so, even in quotes. */
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]");

  private HistoryCsv() {}

  public static String of(Comparison comparison) {
    ObjectNode json = HistoryJson.of(comparison);
    List<JsonNode> rows = new ArrayList<>();
    addGroups(rows, "overall", json);
    rows.add(json.withObjectProperty("mixed").put("table", "mixed"));
    for (String table : List.of("signatures", "sizes", "trend", "by_cluster")) {
      json.path(table).forEach(item -> addGroups(rows, table, (ObjectNode) item));
    }
    return print(
        COMPARISON,
        rows,
        new ComparisonText(comparison).coverageText().scope(),
        comparison.warnings());
  }

  public static String of(Ranking ranking) {
    return print(
        RANKING,
        HistoryJson.of(ranking).path("nodes").valueStream().toList(),
        new CoverageText(ranking.selection(), ranking.coverage()).scope(),
        ranking.coverage().warnings());
  }

  public static String of(LossReport report) {
    ObjectNode json = LossJson.of(report);
    List<JsonNode> rows = new ArrayList<>();
    addPeriod(rows, "current", json);
    if (json.hasNonNull("previous")) {
      addPeriod(rows, "previous", json.path("previous"));
    }
    LossText words = new LossText(report);
    return print(LOSSES, rows, words.scope(), words.warnings());
  }

  private static void addPeriod(List<JsonNode> rows, String period, JsonNode json) {
    rows.add(((ObjectNode) json).put("period", period).put("table", "overall"));
    for (String table :
        columns("causes by_cluster by_account parts time_to_acknowledge time_to_repair trend")) {
      JsonNode items = json.path(table);
      for (JsonNode item : items.isArray() ? items : List.of(items)) {
        rows.add(((ObjectNode) item).put("period", period).put("table", table));
      }
    }
  }

  /** A row for each group, which repeats what the groups share. */
  private static void addGroups(List<JsonNode> rows, String table, ObjectNode item) {
    for (JsonNode group : item.path("groups")) {
      ObjectNode row = PublicJson.object().put("table", table);
      row.setAll(item);
      rows.add(row.setAll((ObjectNode) group));
    }
  }

  private static String print(
      List<String> figures, List<JsonNode> rows, String scope, List<String> warnings) {
    rows.forEach(
        row -> ((ObjectNode) row).put("scope", scope).put("warnings", String.join(" ", warnings)));
    return table(Stream.concat(figures.stream(), CONTEXT.stream()).toList(), rows);
  }

  /** Some fields of each row. */
  public static String table(List<String> columns, List<JsonNode> rows) {
    Stream<String> lines =
        rows.stream()
            .map(row -> columns.stream().map(column -> cell(row.path(column))).toArray())
            .map(CSVFormat.RFC4180::format);
    return Stream.concat(
            Stream.of(
                CSVFormat.RFC4180.format(
                    columns.stream().map(name -> cell(TextNode.valueOf(name))).toArray())),
            lines)
        .collect(joining("\n"));
  }

  private static String cell(JsonNode value) {
    String text = value.asText("");
    return value.isTextual() && FORMULA.matcher(text).lookingAt() ? "'" + text : text;
  }

  private static List<String> columns(String names) {
    return List.of(names.split(" ", -1));
  }
}
