package io.fabwatch.ingest.shipper;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.JsonLimits;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;

/** Reads the JSON of every supported shipper. They differ only in where they put each field. */
final class ShipperJson {
  /** Jackson's table of keys would let one record's keys weigh on all later records. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .streamReadConstraints(JsonLimits.RECORD)
          .build();

  /** The key of OpenTelemetry's records. */
  static final String BATCH = "resourceLogs";

  static final String NO_TEXT =
      "JSON with no text under 'message', 'msg', 'MESSAGE', 'log' or 'fields.value'";

  private final Times times;

  ShipperJson(Times times) {
    this.times = times;
  }

  /** Programs print braces too; only an object's opening counts. */
  static boolean resembles(String text) {
    int brace = afterSpace(text, 0);
    if (!text.startsWith("{", brace)) {
      return false;
    }
    int next = afterSpace(text, brace + 1);
    return text.startsWith("\"", next) || text.startsWith("}", next);
  }

  /** The lines in a record. Throws {@link Undecodable} if it is no shipper's JSON. */
  List<LogLine> read(String text, Instant arrived) {
    try (JsonParser parser = JSON.createParser(text)) {
      if (parser.nextToken() == JsonToken.VALUE_STRING) {
        return List.of(LogLine.plain(parser.getText()));
      }
      JsonFields fields = new JsonFields();
      List<JsonFields> batch = null;
      boolean envelope = false;
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        envelope |= SlingshotEvents.KEYS.contains(key);
        if (key.equals(BATCH)) {
          batch = OpenTelemetry.records(parser);
        } else {
          fields.put(key, parser);
        }
      }
      if (parser.getParsingContext().inRoot() && parser.nextToken() != null) {
        throw new Undecodable("broken JSON: more text follows the record");
      }
      if (envelope || (batch == null && fields.get(RecordField.MESSAGE) == null)) {
        List<LogLine> events = slingshotEvents(text, fields, arrived);
        if (!events.isEmpty()) {
          return events;
        }
      }
      return batch == null
          ? List.of(line(fields, arrived))
          : batch.stream().map(record -> line(record, arrived)).toList();
    } catch (StreamConstraintsException e) {
      throw new Undecodable(JsonLimits.describe(e));
    } catch (JsonProcessingException e) {
      throw new Undecodable(
          "broken JSON: " + e.getOriginalMessage().lines().findFirst().orElse(""));
    } catch (NumberFormatException | ArithmeticException e) {
      throw new Undecodable("broken JSON: a number's exponent is out of range");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<LogLine> slingshotEvents(String text, JsonFields fields, Instant arrived)
      throws IOException {
    try (JsonParser parser = JSON.createParser(text)) {
      return SlingshotEvents.read(
          parser, RecordFields.present(RecordField.CLUSTER, fields), times, arrived);
    }
  }

  private LogLine line(JsonFields fields, Instant arrived) {
    String message = fields.get(RecordField.MESSAGE);
    if (message == null) {
      throw new Undecodable(NO_TEXT);
    }
    return RecordFields.line(fields, message, times, arrived);
  }

  private static int afterSpace(String text, int from) {
    int at = from;
    while (at < text.length() && isSpace(text.charAt(at))) {
      at++;
    }
    return at;
  }

  private static boolean isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
  }
}
