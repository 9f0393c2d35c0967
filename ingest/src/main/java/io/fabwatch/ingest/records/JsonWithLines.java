package io.fabwatch.ingest.records;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.JsonLimits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A JSON value that knows its line, and keeps a number as it was written: version 2.10 is not 2.1.
 *
 * @param text of a scalar; empty for null, an object or an array
 */
public record JsonWithLines(
    long line,
    JsonToken kind,
    String text,
    Map<String, JsonWithLines> fields,
    List<JsonWithLines> items) {
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(JsonLimits.FILE)
          .build();

  /** The values of a file, which holds several if it is JSON Lines or was joined. */
  public static List<JsonWithLines> parse(String file, String text) {
    try (JsonParser parser = JSON.createParser(text)) {
      List<JsonWithLines> values = new ArrayList<>();
      try {
        while (parser.nextToken() != null) {
          values.add(value(parser));
        }
      } catch (StreamConstraintsException e) {
        throw new BadInput(file, parser.currentLocation().getLineNr(), JsonLimits.describe(e));
      } catch (JsonProcessingException e) {
        // What Jackson adds in brackets is about its own settings.
        String cause = e.getOriginalMessage().replaceFirst(" \\([^(]*\\[Source.*", "");
        throw new BadInput(file, parser.currentLocation().getLineNr(), "bad JSON: " + cause);
      }
      return values;
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }

  public boolean isObject() {
    return kind == JsonToken.START_OBJECT;
  }

  public boolean isArray() {
    return kind == JsonToken.START_ARRAY;
  }

  /** The text at a path of keys; empty if there is none. */
  public String at(String... path) {
    JsonWithLines value = this;
    for (String key : path) {
      value = value.fields.get(key);
      if (value == null) {
        return "";
      }
    }
    return value.text;
  }

  /** This value and all that it holds, at any depth. */
  public Stream<JsonWithLines> all() {
    return Stream.concat(
        Stream.of(this),
        Stream.concat(fields.values().stream(), items.stream()).flatMap(JsonWithLines::all));
  }

  private static JsonWithLines value(JsonParser parser) throws IOException {
    long line = parser.currentTokenLocation().getLineNr();
    JsonToken kind = parser.currentToken();
    if (kind == JsonToken.START_OBJECT) {
      Map<String, JsonWithLines> fields = new LinkedHashMap<>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        fields.put(key, value(parser));
      }
      return new JsonWithLines(line, kind, "", fields, List.of());
    }
    if (kind == JsonToken.START_ARRAY) {
      List<JsonWithLines> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(parser));
      }
      return new JsonWithLines(line, kind, "", Map.of(), items);
    }
    String text = kind == JsonToken.VALUE_NULL ? "" : CsvTable.trim(parser.getText());
    return new JsonWithLines(line, kind, text, Map.of(), List.of());
  }
}
