package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.schemas.json.PublicJson;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * What {@code analyze} says of some logs.
 *
 * @param lines how many had each outcome
 */
public record AnalysisReport(Analysis.Result result, Map<LineOutcome, Long> lines) {
  public ObjectNode json() {
    ObjectNode json = PublicJson.object();
    json.putArray("incidents")
        .addAll(result.incidents().stream().<JsonNode>map(PublicJson::of).toList());
    json.putArray("endings").addAll(result.endings().stream().map(AnalysisReport::json).toList());
    json.putArray("findings").addAll(result.warnings().stream().map(AnalysisReport::json).toList());
    if (!result.setAside().isEmpty()) {
      result.setAside().stream()
          .map(SetAside.Failure::text)
          .forEach(json.putArray("set_aside")::add);
    }
    ObjectNode counts = json.putObject("lines").put("in", total());
    for (LineOutcome outcome : LineOutcome.values()) {
      counts.put(Words.of(outcome).replace('-', '_'), count(outcome));
    }
    return json;
  }

  public static ObjectNode json(Ending ending) {
    ObjectNode json = PublicJson.object().put("job", ending.job());
    ending.suspects().forEach(json.putArray("suspects")::add);
    json.put("summary", ending.summary()).put("advice", ending.advice());
    return json.set("evidence", PublicJson.of(ending.evidence()));
  }

  private static ObjectNode json(Warning warning) {
    return PublicJson.object()
        .put("effect", Words.of(warning.effect()))
        .put("signature", warning.signature())
        .put("job", warning.job())
        .put("nodes", warning.nodes())
        .put("count", warning.count())
        .put("summary", warning.summary())
        .put("advice", warning.advice())
        .put("file", warning.file())
        .put("line", warning.line())
        .put("message", warning.message());
  }

  public String text() {
    StringJoiner text = new StringJoiner("\n\n");
    IncidentText.families(result.incidents()).forEach(text::add);
    result.endings().forEach(ending -> text.add(IncidentText.ending(ending)));
    WarningText.paragraphs(result.warnings()).forEach(text::add);
    return text.add(closingLine()).toString();
  }

  public String closingLine() {
    String counts =
        Words.count(total(), "line")
            + " read: "
            + Stream.of(LineOutcome.values())
                .filter(outcome -> outcome == LineOutcome.MATCHED || count(outcome) > 0)
                .map(
                    outcome ->
                        count(outcome)
                            + " "
                            + (outcome == LineOutcome.DEAD_LETTERED
                                ? "undecodable"
                                : Words.of(outcome)))
                .collect(joining(", "))
            + ".";
    if (!result.setAside().isEmpty()) {
      return Words.count(result.incidents().size(), "incident")
          + result.setAside().stream()
              .map(SetAside.Failure::text)
              .collect(joining("; ", ", but ", ". "))
          + counts;
    }
    return result.incidents().isEmpty()
        ? "No fabric error was recognised, which does not show that the fabric was healthy. "
            + counts
        : Words.count(result.incidents().size(), "incident") + ". " + counts;
  }

  private long count(LineOutcome outcome) {
    return lines.getOrDefault(outcome, 0L);
  }

  private long total() {
    return lines.values().stream().mapToLong(Long::longValue).sum();
  }
}
