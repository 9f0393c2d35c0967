package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.incident.Ending;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * What {@code analyze} says of some logs.
 *
 * @param lines how many had each outcome
 */
public record AnalysisReport(
    Analysis.Result result, Map<LineOutcome, Long> lines, Repairs repairs) {
  public ObjectNode json() {
    ObjectNode json = PublicJson.object();
    json.putArray("incidents")
        .addAll(result.incidents().stream().<JsonNode>map(this::json).toList());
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

  private ObjectNode json(Incident incident) {
    ObjectNode json = PublicJson.of(incident);
    repairs
        .notHeld(incident)
        .ifPresent(repair -> json.set("failed_repair", ActionJson.failed(repair)));
    return json;
  }

  /** A sentence for each repair that these logs show not to have held. */
  public List<String> failedRepairs() {
    return result.incidents().stream()
        .flatMap(incident -> repairs.notHeld(incident).stream())
        .distinct()
        .map(Repairs::didNotHold)
        .toList();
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
    failedRepairs().forEach(text::add);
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
