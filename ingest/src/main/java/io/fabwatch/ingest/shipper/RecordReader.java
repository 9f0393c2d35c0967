package io.fabwatch.ingest.shipper;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.Ascii;
import io.fabwatch.ingest.text.Encoding;
import io.fabwatch.ingest.text.JsonLimits;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Unwraps a record of the logs topic: Avro, a shipper's JSON, Telegraf's line protocol, or text.
 */
public final class RecordReader {

  /** Ten times the default batch of OpenTelemetry's collector, and more. */
  private static final int LINE_LIMIT = 100_000;

  private final AvroCodec codec;
  private final Times times;
  private final FileNames names;
  private final ShipperJson json;

  public RecordReader(AvroCodec codec, Times times, FileNames names) {
    this(codec, times, names, new ShipperJson(times));
  }

  private RecordReader(AvroCodec codec, Times times, FileNames names, ShipperJson json) {
    this.names = names;
    this.codec = codec;
    this.times = times;
    this.json = json;
  }

  /** The reader for one record, whose topic and schema id header help to name its Avro schema. */
  public RecordReader forRecord(String topic, byte @Nullable [] schemaId) {
    return new RecordReader(codec.forSchemaId(topic, schemaId), times, names, json);
  }

  /**
   * The lines of a record. Headers supply the fields that its value lacks, and its key the file.
   * Throws {@link Undecodable} with the reason if it holds no lines.
   */
  public List<LogLine> read(
      @Nullable String key, Map<String, String> headers, byte @Nullable [] value, Instant arrived) {
    if (value == null) {
      throw new Undecodable("the record has no value");
    }
    JsonLimits.checkRecordSize(value.length);
    LogLine outer = outer(key, headers, arrived);
    List<LogLine> records = unwrap(value, arrived);
    for (LogLine record : records) {
      if (contradicts(record, outer, headers) && !codec.recognises(value)) {
        return split(LogLine.plain(Encoding.BYTES.decode(value, 0, value.length)).within(outer));
      }
    }
    return records.size() == 1
        ? split(records.get(0).within(outer))
        : split(records.stream().map(record -> record.within(outer)).toList());
  }

  /**
   * A shipper of plain text passes on what a job prints, records included. One that claims another
   * job or cluster than its key and headers is such a line.
   */
  private boolean contradicts(LogLine record, LogLine outer, Map<String, String> headers) {
    if (Objects.equals(record.file(), outer.file())
        && outer.job() == null
        && !headers.containsKey(RecordField.FILE.key)) {
      return false; // What a JSON shipper sends, whose job may know better than a file's name.
    }
    String owner = jobOf(outer);
    LogLine claim = record.within(outer);
    boolean otherFile =
        outer.file() != null
            && claim.file() != null
            && !Objects.equals(names.jobOf(outer.file()), names.jobOf(claim.file()));
    boolean otherCluster = outer.cluster() != null && !outer.cluster().equals(claim.cluster());
    return owner != null && (!owner.equals(jobOf(claim)) || otherFile || otherCluster);
  }

  /** Without its step. */
  private @Nullable String jobOf(LogLine line) {
    if (line.job() != null) {
      return line.job().split("\\.", 2)[0];
    }
    return line.file() == null ? null : names.jobOf(line.file());
  }

  private LogLine outer(@Nullable String key, Map<String, String> headers, Instant arrived) {
    return RecordFields.line(
        field ->
            switch (field) {
              case TIME -> null;
              case FILE -> headers.getOrDefault(field.key, key);
              default -> headers.get(field.key);
            },
        "",
        times,
        arrived);
  }

  private static List<LogLine> split(LogLine record) {
    return record.message().indexOf('\n') < 0 ? List.of(record) : split(List.of(record));
  }

  /** A shipper that joins stack traces sends several lines as one message. */
  static List<LogLine> split(List<LogLine> records) {
    List<LogLine> lines = new ArrayList<>(records.size());
    for (LogLine record : records) {
      String text = record.message();
      int start = 0;
      do {
        int found = text.indexOf('\n', start);
        int end = found < 0 ? text.length() : found;
        lines.add(record.part(text.substring(start, end), start));
        checkLineCount(lines.size());
        start = end + 1;
      } while (start < text.length());
    }
    return lines;
  }

  static void checkLineCount(int lines) {
    if (lines > LINE_LIMIT) {
      throw new Undecodable("the record holds more than " + Words.count(LINE_LIMIT, "line"));
    }
  }

  private List<LogLine> unwrap(byte[] value, Instant arrived) {
    if (codec.recognises(value)) {
      return codec.holds(value, LogLine.class)
          ? List.of(RecordFields.checked(codec.read(value, LogLine.class)))
          : json.read(codec.readAsJson(value), arrived);
    }
    if (isBinary(value)) {
      throw new Undecodable(
          "binary data that is not Avro; for OpenTelemetry, set the exporter's encoding to otlp_json");
    }
    String text = Encoding.BYTES.decode(value, 0, value.length);
    if (ShipperJson.resembles(text)) {
      return json.read(text, arrived);
    }
    LogLine point = Telegraf.read(text, times, arrived);
    return List.of(point != null ? point : LogLine.plain(text));
  }

  /** Text in any encoding has few control bytes; NUL, tabs, line ends and colours are usual. */
  private static boolean isBinary(byte[] value) {
    int odd = 0;
    int end = value.length;
    for (int at = Ascii.skip(value, 0, end); at < end; at = Ascii.skip(value, at + 1, end)) {
      byte b = value[at];
      odd += (b > 0 && b < 7) || (b > '\r' && b < ' ' && b != 0x1B) || b == -1 || b == -2 ? 1 : 0;
    }
    boolean protobuf = odd > 0 && value[0] == '\n';
    return protobuf || odd * 20 > value.length;
  }
}
