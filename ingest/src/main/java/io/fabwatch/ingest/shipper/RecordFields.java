package io.fabwatch.ingest.shipper;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks the fields around a line, whichever kind of record carried them. */
final class RecordFields {
  private static final int FIELD_LIMIT = 4096;

  /** Leaves room to add the place of each line in its record. */
  private static final long OFFSET_LIMIT = 999_999_999_999_999_999L;

  /** A field's text; null if the record has none. */
  @FunctionalInterface
  interface Source {
    @Nullable String get(RecordField field);
  }

  private RecordFields() {}

  static LogLine line(Source source, String message, Times times, Instant arrived) {
    String stamp = present(RecordField.TIME, source);
    Instant time = stamp == null ? null : times.read(stamp, arrived);
    if (stamp != null && time == null) {
      throw badTime(stamp);
    }
    Long rank = number(RecordField.RANK, source, Integer.MAX_VALUE);
    return new LogLine(
        time,
        present(RecordField.CLUSTER, source),
        present(RecordField.HOST, source),
        present(RecordField.FILE, source),
        number(RecordField.OFFSET, source, OFFSET_LIMIT),
        present(RecordField.JOB, source),
        rank == null ? null : rank.intValue(),
        message);
  }

  /** For Avro, whose fields come with their types. */
  static LogLine checked(LogLine line) {
    if (line.timestamp() != null && !Times.believable(line.timestamp())) {
      throw badTime(line.timestamp().toString());
    }
    checkLength(RecordField.CLUSTER, line.cluster());
    checkLength(RecordField.HOST, line.host());
    checkLength(RecordField.FILE, line.file());
    checkLength(RecordField.JOB, line.job());
    if (line.offset() != null && (line.offset() < 0 || line.offset() > OFFSET_LIMIT)) {
      throw badNumber(RecordField.OFFSET, line.offset().toString(), OFFSET_LIMIT);
    }
    if (line.rank() != null && line.rank() < 0) {
      throw badNumber(RecordField.RANK, line.rank().toString(), Integer.MAX_VALUE);
    }
    return line;
  }

  private static Undecodable badTime(String text) {
    return new Undecodable(
        "the timestamp '"
            + Texts.cut(text, 80)
            + "' is not an ISO 8601 or epoch time from 2000 to 2099");
  }

  private static void checkLength(RecordField field, @Nullable String text) {
    if (text != null && text.length() > FIELD_LIMIT) {
      throw new Undecodable(
          "the " + field.key + " is longer than " + Words.count(FIELD_LIMIT, "character"));
    }
  }

  private static @Nullable Long number(RecordField field, Source source, long most) {
    String text = present(field, source);
    if (text == null) {
      return null;
    }
    boolean digits = text.length() <= 18;
    long number = 0;
    for (int i = 0; digits && i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      digits = digit >= 0 && digit <= 9;
      number = number * 10 + digit;
    }
    if (!digits || number > most) {
      throw badNumber(field, text, most);
    }
    return number;
  }

  private static Undecodable badNumber(RecordField field, String text, long most) {
    return new Undecodable(
        "the "
            + field.key
            + " '"
            + Texts.cut(text, 80)
            + "' is not a whole number from 0 to "
            + most);
  }

  /** Shippers' templates write an empty string or a dash for a field that they lack. */
  static @Nullable String present(RecordField field, Source source) {
    String text = source.get(field);
    checkLength(field, text);
    return text == null || text.isBlank() || text.equals("-") ? null : text.strip();
  }
}
