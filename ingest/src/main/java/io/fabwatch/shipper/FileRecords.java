package io.fabwatch.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.avro.Undecodable;
import io.fabwatch.event.LogLine;
import io.fabwatch.input.LineReader;
import io.fabwatch.input.Times;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Unwraps the lines of one file, which may be plain text or JSON Lines. */
public final class FileRecords {
  private static final Pattern ARRAY_START = Pattern.compile("\\[\\s*(?:$|\\{\\s*\")");

  private final ShipperJson json;
  private @Nullable Boolean jsonLines;

  public FileRecords(Times times) {
    this.json = new ShipperJson(times);
  }

  /**
   * What a shipper wrapped in this line, or nothing if it is plain text. In a file that starts with
   * a shipper's record, a broken one throws {@link Undecodable}; elsewhere it is a program's
   * output.
   */
  public Optional<List<LogLine>> unwrap(String text, Instant arrived) {
    if (jsonLines == null && ARRAY_START.matcher(text).lookingAt()) {
      jsonLines = false;
      throw new Undecodable(
          "this starts a JSON array, whose other lines are read as plain text; give JSON Lines, as from jq -c '.[]'");
    }
    Optional<List<LogLine>> lines = Optional.empty();
    if (text.startsWith("{") && ShipperJson.resembles(text)) {
      try {
        lines = Optional.of(RecordReader.split(json.read(text, arrived)));
      } catch (Undecodable e) {
        if (Objects.equals(jsonLines, true)
            || (jsonLines == null && text.contains("\"@timestamp\""))) {
          throw text.getBytes(UTF_8).length < LineReader.BYTE_LIMIT
              ? e
              : new Undecodable(
                  "the record is longer than " + (LineReader.BYTE_LIMIT >> 20) + " MiB");
        }
      }
    }
    if (jsonLines == null && !text.isBlank()) {
      jsonLines = lines.isPresent();
    }
    return lines;
  }

  /** Whether it has seen the first line, which tells the form of the file. */
  public boolean knowsForm() {
    return jsonLines != null;
  }
}
