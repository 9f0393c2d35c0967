package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.LineReader;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Unwraps the lines of one file, which may be plain text or JSON Lines. */
public final class FileRecords {
  private static final Pattern ARRAY_START = Pattern.compile("\\[\\s*(?:$|\\{\\s*\")");
  private static final Pattern JSON_NAME =
      Pattern.compile("\\.(?:jsonl?|ndjson)(?:\\.gz|\\.bz2|\\.zst)?$");

  private final ShipperJson json;
  private final boolean jobOutput;
  private @Nullable Boolean jsonLines;

  /** Whether its name or its first record shows that no program logged this JSON for itself. */
  private boolean fromShipper;

  public FileRecords(String file, FileNames names, Times times) {
    json = new ShipperJson(times);
    fromShipper = JSON_NAME.matcher(file).find();
    jobOutput = !fromShipper && names.jobOf(file) != null;
  }

  /**
   * What a shipper wrapped in this line, or nothing if it is plain text, as all of a job's output
   * is. In a file that starts with a shipper's record, a broken one throws {@link Undecodable};
   * elsewhere it is a program's output.
   */
  public Optional<List<LogLine>> unwrap(String text, Instant arrived) {
    if (jobOutput) {
      return Optional.empty();
    }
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
        if (isBrokenRecord(text, e)) {
          throw text.getBytes(UTF_8).length < LineReader.BYTE_LIMIT
              ? e
              : new Undecodable(
                  "the record is longer than " + (LineReader.BYTE_LIMIT >> 20) + " MiB");
        }
      }
    }
    if (jsonLines == null && !text.isBlank()) {
      jsonLines = lines.isPresent();
      fromShipper |= lines.orElse(List.of()).stream().anyMatch(line -> line.file() != null);
    }
    return lines;
  }

  private boolean isBrokenRecord(String text, Undecodable fault) {
    boolean expected = jsonLines == null ? text.contains("\"@timestamp\"") : jsonLines;
    return expected && (fromShipper || !ShipperJson.NO_TEXT.equals(fault.getMessage()));
  }

  /** Whether the format of the file is known, from its name or its first line. */
  public boolean knowsFormat() {
    return jobOutput || jsonLines != null;
  }
}
