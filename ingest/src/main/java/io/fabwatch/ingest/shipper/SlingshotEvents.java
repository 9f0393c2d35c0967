package io.fabwatch.ingest.shipper;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The envelopes in which Slingshot's events travel: Redfish's as CSM passes it on, HPCM's, and that
 * of dftf. What the events say is not public, so each becomes one line of the same form, and rules
 * give it a meaning.
 */
final class SlingshotEvents {
  /** An envelope has one of these at its top, or else it has no message. */
  static final Set<String> KEYS = Set.of("Events", "MessageId", "metrics");

  private static final ObjectMapper TREES = new ObjectMapper();
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cntrl}]+");
  private static final Pattern INDEX = Pattern.compile("\\d{1,4}");
  private static final int WORD_LIMIT = 256;

  private final Times times;
  private final Instant arrived;
  private final @Nullable String cluster;
  private final List<LogLine> lines = new ArrayList<>();

  private SlingshotEvents(Times times, Instant arrived, @Nullable String cluster) {
    this.times = times;
    this.arrived = arrived;
    this.cluster = cluster;
  }

  /** A line for each sensor, or for an event that has none. Empty for any other JSON. */
  static List<LogLine> read(
      JsonParser parser, @Nullable String cluster, Times times, Instant arrived)
      throws IOException {
    JsonNode record = TREES.readTree(parser);
    SlingshotEvents events = new SlingshotEvents(times, arrived, cluster);
    events.envelope(record);
    each(record.at("/metrics/messages")).forEach(events::envelope);
    return events.lines;
  }

  private void envelope(JsonNode record) {
    if (record.has("Events")) {
      each(record.path("Events")).forEach(this::redfish);
    } else if (record.path("fields").has("PhysicalContext")) {
      sensor(record, record.path("fields"));
    } else if (record.has("MessageId") && record.has("Switch")) {
      dftf(record);
    } else if (record.has("MessageId") && record.has("EventTimestamp")) {
      redfish(record);
    }
  }

  private void redfish(JsonNode event) {
    List<JsonNode> sensors = each(event.at("/Oem/Sensors"));
    sensors.forEach(sensor -> sensor(event, sensor));
    if (sensors.isEmpty() && event.has("MessageId")) {
      JsonNode origin = event.path("OriginOfCondition");
      StringJoiner said = new StringJoiner(" ").add(text(event, "Message"));
      event.path("MessageArgs").forEach(argument -> said.add("[" + argument.asText() + "]"));
      add(
          text(event, "EventTimestamp"),
          text(event, "MessageId"),
          text(event, "Severity"),
          place("", "", ""),
          origin.isObject() ? text(origin, "@odata.id") : text(event, "OriginOfCondition"),
          "",
          said.toString());
    }
  }

  private void sensor(JsonNode event, JsonNode sensor) {
    add(
        either(text(sensor, "Timestamp"), text(event, "EventTimestamp")),
        either(text(event, "MessageId"), text(sensor, "MessageId")),
        either(text(sensor, "PhysicalSubContext"), text(event, "Severity")),
        place(text(sensor, "ParentalIndex"), text(sensor, "Index"), text(sensor, "SubIndex")),
        text(sensor, "Location"),
        text(sensor, "PhysicalContext"),
        text(sensor, "Value"));
  }

  /** It writes 0 for a number that the event lacked, so a 0 cannot be believed in last place. */
  private void dftf(JsonNode record) {
    String group = text(record, "Group");
    String number = text(record, "Switch");
    String port = text(record, "Port").equals("0") ? "" : text(record, "Port");
    boolean placed = !(group.equals("0") && number.equals("0") && port.isEmpty());
    add(
        text(record, "timestamp"),
        text(record, "MessageId"),
        text(record, "Severity"),
        placed ? place(group, number, port) : place("", "", ""),
        text(record, "Location"),
        text(record, "PhysicalContext"),
        text(record, "message"));
  }

  /** A switch's clock can be unset, which is no reason to lose its event. */
  private void add(
      String time,
      String id,
      String severity,
      String place,
      String location,
      String context,
      String text) {
    String line =
        "slingshot-event: id=%s severity=%s %s location=%s context=%s text=%s"
            .formatted(
                word(id),
                word(severity),
                place,
                word(location),
                word(context),
                SPACE.matcher(text).replaceAll(" ").strip());
    lines.add(new LogLine(times.read(time, arrived), cluster, null, null, null, null, null, line));
    RecordReader.checkLineCount(lines.size());
  }

  /** The switch is named as a NIC's address names it. */
  private static String place(String group, String number, String port) {
    boolean known = INDEX.matcher(group).matches() && INDEX.matcher(number).matches();
    return "switch=%s port=%s"
        .formatted(
            known ? "g" + group + "s" + number : "-",
            known && INDEX.matcher(port).matches() ? port : "-");
  }

  private static String word(String text) {
    return text.isBlank()
        ? "-"
        : SPACE.matcher(Texts.cut(text.strip(), WORD_LIMIT)).replaceAll("_");
  }

  private static String text(JsonNode object, String key) {
    return object.path(key).asText("");
  }

  private static String either(String first, String second) {
    return first.isEmpty() ? second : first;
  }

  /** A webhook sends a list of one as the thing itself. */
  private static List<JsonNode> each(JsonNode value) {
    List<JsonNode> all = new ArrayList<>();
    if (value.isArray()) {
      value.forEach(all::add);
    } else if (value.isObject()) {
      all.add(value);
    }
    return all;
  }
}
