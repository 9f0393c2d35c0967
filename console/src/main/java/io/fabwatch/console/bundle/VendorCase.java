package io.fabwatch.console.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.report.Figures;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.TextTable;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.JsonText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * The evidence for a vendor case. Every form of it is made from this JSON, so none can hold a name
 * that the JSON lacks.
 */
public record VendorCase(ObjectNode json) {
  private static final int MOST_ROWS = 20;
  private static final int LONGEST_NAME = 100;
  private static final List<String> KEY_ATTRIBUTES =
      List.of(
          "xname",
          "switch",
          "nic_serial",
          "cable_serial",
          "nic_firmware",
          "driver",
          "shs",
          "libfabric");

  public String title() {
    return "Evidence on " + json.path("subject").asText();
  }

  public String fileName() {
    String subject = json.path("subject").asText().replaceAll("[^\\w.-]+", "-");
    return "fabwatch-case-"
        + subject.substring(0, Math.min(subject.length(), LONGEST_NAME))
        + ".zip";
  }

  public String finding() {
    String kinds =
        json.path("verdicts")
            .propertyStream()
            .map(kind -> kind.getValue() + " " + kind.getKey())
            .collect(joining(", "));
    return Words.count(json.path("incident_count").asInt(), "incident")
        + (kinds.isEmpty() ? "" : " (" + kinds + ")")
        + " and "
        + (json.path("events_cut").asBoolean() ? "a sample of " : "")
        + Words.count(json.path("events").size(), "event")
        + ".";
  }

  /** What a reader must know before relying on it. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    notes.add(
        json.path("names_replaced").asBoolean()
            ? "Users' names, job names, accounts and paths are replaced by placeholders such as [user-1]."
            : "Users' names, job names and paths are NOT replaced.");
    if (json.path("versions").isEmpty()) {
      notes.add(
          "There are no rates by version. They need job records, and an inventory with shs, nic_firmware, driver or libfabric.");
    } else {
      notes.add(
          "A rate is the jobs that failed with the message, per 1,000 node-hours of all jobs on that version, with its exact 95% interval. A job that printed it after a failure of its own is counted apart. "
              + json.path("scope").asText());
    }
    json.path("warnings").forEach(warning -> notes.add(warning.asText()));
    return notes;
  }

  public List<TextTable> tables() {
    return List.of(versions(), parts(), incidents());
  }

  public String summary() {
    return String.join("\n", title(), finding(), "", String.join("\n", notes()), "")
        + tables().stream().map(TextTable::text).collect(joining())
        + "\nparts.csv has every affected part, versions.csv the rates, incidents.json the verdicts with their"
        + " evidence, and events.jsonl the log messages. Times are in UTC.\n";
  }

  public byte[] zip() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("summary.txt", summary());
    files.put("parts.csv", partsCsv() + "\n");
    files.put(
        "versions.csv",
        HistoryCsv.table(
                List.of(
                    "message",
                    "cluster",
                    "attribute",
                    "value",
                    "jobs",
                    "node_hours",
                    "failed_jobs",
                    "rate",
                    "low",
                    "high",
                    "own_fault"),
                rows("versions"))
            + "\n");
    files.put("incidents.json", JsonText.of(json.path("incidents"), true) + "\n");
    files.put(
        "events.jsonl",
        rows("events").stream().map(event -> JsonText.of(event, false) + "\n").collect(joining()));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(Texts.printable(file.getValue()).getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private String partsCsv() {
    return HistoryCsv.table(
        Stream.concat(
                Stream.of("cluster", "name", "device", "suspected", "reported", "first", "last"),
                attributes().stream())
            .toList(),
        rows("parts").stream()
            .<JsonNode>map(
                part -> part.<ObjectNode>deepCopy().setAll((ObjectNode) part.path("attributes")))
            .toList());
  }

  private Set<String> attributes() {
    Set<String> names = new TreeSet<>();
    json.path("parts")
        .forEach(part -> part.path("attributes").fieldNames().forEachRemaining(names::add));
    return names;
  }

  private TextTable versions() {
    return new TextTable(
        "Recurrence by version",
        List.of(
            "Message",
            "Cluster",
            "Attribute",
            "Version",
            "#Jobs",
            "#Node-hours",
            "#Failed",
            "#Rate",
            "#Interval",
            "#Own fault"),
        rows("versions").stream()
            .map(
                row ->
                    List.of(
                        row.path("message").asText(),
                        row.path("cluster").asText(),
                        row.path("attribute").asText(),
                        row.path("value").asText("mixed or unknown"),
                        Figures.whole(row.path("jobs").asDouble()),
                        Figures.hours(row.path("node_hours").asDouble()),
                        Figures.whole(row.path("failed_jobs").asDouble()),
                        Figures.of(row.path("rate").asDouble(Double.NaN)),
                        row.hasNonNull("rate")
                            ? Figures.of(row.path("low").asDouble())
                                + " to "
                                + Figures.of(row.path("high").asDouble())
                            : "-",
                        Figures.whole(row.path("own_fault").asDouble())))
            .toList());
  }

  private TextTable parts() {
    List<String> shown = KEY_ATTRIBUTES.stream().filter(attributes()::contains).toList();
    return new TextTable(
        "Affected parts" + firstOf(json.path("parts").size()),
        Stream.concat(Stream.of("Part", "Device", "#Suspected", "#Reported"), shown.stream())
            .toList(),
        rows("parts").stream()
            .limit(MOST_ROWS)
            .map(
                part ->
                    Stream.concat(
                            Stream.of("name", "device", "suspected", "reported").map(part::path),
                            shown.stream().map(part.path("attributes")::path))
                        .map(JsonNode::asText)
                        .toList())
            .toList());
  }

  private TextTable incidents() {
    return new TextTable(
        "Incidents"
            + firstOf(Math.max(json.path("incidents").size(), json.path("incident_count").asInt())),
        List.of("Start", "Verdict", "What happened"),
        rows("incidents").stream()
            .limit(MOST_ROWS)
            .map(
                incident ->
                    List.of(
                        incident.path("start").asText(),
                        incident.path("kind").asText(),
                        (incident.path("corrected").asBoolean()
                                ? "Corrected by an operator from: "
                                : "")
                            + incident.path("summary").asText()))
            .toList());
  }

  private static String firstOf(int rows) {
    return rows > MOST_ROWS ? ": " + MOST_ROWS + " of " + Figures.whole(rows) : "";
  }

  private List<JsonNode> rows(String field) {
    return json.path(field).valueStream().toList();
  }
}
