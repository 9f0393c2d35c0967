package io.fabwatch.ingest.shipper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The envelopes are the confirmed ones. The ids and texts in them are made up. */
class SlingshotEventsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String SENSOR =
      """
      {"Timestamp": "2025-03-04T05:06:07Z", "Location": "x1000c0r3j12p1", "ParentalIndex": 1,
       "Index": 9, "SubIndex": 42, "PhysicalContext": "link state", "PhysicalSubContext": "CRITICAL",
       "Value": "port\\nis down"}""";
  private static final String LINE =
      "slingshot-event: id=CrayFabricHealth.Example severity=CRITICAL switch=g1s9 port=42"
          + " location=x1000c0r3j12p1 context=link_state text=port is down";
  private static final String EVENT =
      "{\"MessageId\": \"CrayFabricHealth.Example\", \"Oem\": {\"Sensors\": [" + SENSOR + "]}}";

  @Test
  void everyEnvelopeGivesTheSameLine() {
    for (var record :
        List.of(
            "{\"Context\": \"fm1\", \"Events\": [" + EVENT + "]}",
            "{\"Events\": " + EVENT + "}",
            "{\"metrics\": {\"messages\": [{\"Events\": [" + EVENT + "]}]}}",
            "{\"host\": \"admin1\", \"fields\": "
                + SENSOR.replace("{", "{\"MessageId\": \"CrayFabricHealth.Example\", ")
                + "}",
            """
            {"timestamp": 1741064767000, "Location": "x1000c0r3j12p1", "Group": 1, "Switch": 9,
             "MessageId": "CrayFabricHealth.Example", "message": "port is down", "Port": 42,
             "Severity": "CRITICAL", "PhysicalContext": "link state"}""")) {
      assertThat(read(record))
          .as(record)
          .extracting(LogLine::message, LogLine::timestamp, LogLine::host)
          .containsExactly(tuple(LINE, TIME, null));
    }
  }

  @Test
  void eachSensorIsALine() {
    assertThat(read("{\"Events\": [" + EVENT.replace(SENSOR, SENSOR + "," + SENSOR) + "]}"))
        .hasSize(2);
  }

  @Test
  void aPlainRedfishEventKeepsItsOriginAndArgumentsThoughItsClockIsUnset() {
    assertThat(
            read(
                """
                {"Events": [{"MessageId": "Example.HsnLinkFlapDetected", "Severity": "Warning",
                  "EventTimestamp": "1970-01-01T00:00:09Z", "Message": "It flapped.",
                  "MessageArgs": ["x1000c0r3j12p1", 2], "OriginOfCondition": {"@odata.id": "/a/b"}}]}"""))
        .extracting(LogLine::message, LogLine::timestamp)
        .containsExactly(
            tuple(
                "slingshot-event: id=Example.HsnLinkFlapDetected severity=Warning switch=- port=-"
                    + " location=/a/b context=- text=It flapped. [x1000c0r3j12p1] [2]",
                null));
  }

  @Test
  void theZerosThatDftfFillsInNameNoPort() {
    assertThat(
            read(
                """
                {"MessageId": "CrayFabricHealth.Example", "message": "x", "Group": 0, "Switch": 0,
                 "Port": 0, "cluster": "alps"}"""))
        .singleElement()
        .matches(line -> line.message().contains("switch=- port=-"))
        .matches(line -> line.cluster().equals("alps"));
  }

  @Test
  void otherJsonIsReadAsBefore() {
    assertThat(read("{\"MessageId\": \"7\", \"metrics\": 3, \"message\": \"hello\"}"))
        .extracting(LogLine::message)
        .containsExactly("hello");
    assertThatThrownBy(() -> read("{\"Events\": [7]}")).hasMessage(ShipperJson.NO_TEXT);
  }

  private static List<LogLine> read(String record) {
    return new ShipperJson(new Times(ZoneOffset.UTC)).read(record, TIME);
  }
}
