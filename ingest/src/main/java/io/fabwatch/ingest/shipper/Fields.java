package io.fabwatch.ingest.shipper;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Checks the fields around a line, whichever envelope carried them. */
final class Fields {
  private static final int FIELD_LIMIT = 4096;

  /** Leaves room to add the place of each line in its record. */
  private static final long OFFSET_LIMIT = 999_999_999_999_999_999L;

  /** A field's text; null if the envelope has none. */
  @FunctionalInterface
  interface Source {
    @Nullable String get(Envelope field);
  }

  private Fields() {}

  static LogLine line(Source source, String message, Times times, Instant arrived) {
    String stamp = present(Envelope.TIME, source);
    Instant time = stamp == null ? null : times.read(stamp, arrived);
    if (stamp != null && time == null) {
      throw badTime(stamp);
    }
    Long rank = number(Envelope.RANK, source, Integer.MAX_VALUE);
    return new LogLine(
        time,
        present(Envelope.CLUSTER, source),
        present(Envelope.HOST, source),
        present(Envelope.FILE, source),
        number(Envelope.OFFSET, source, OFFSET_LIMIT),
        present(Envelope.JOB, source),
        rank == null ? null : rank.intValue(),
        message);
  }

  /** For Avro, whose fields come with their types. */
  static LogLine checked(LogLine line) {
    if (line.timestamp() != null && !Times.believable(line.timestamp())) {
      throw badTime(line.timestamp().toString());
    }
    checkLength(Envelope.CLUSTER, line.cluster());
    checkLength(Envelope.HOST, line.host());
    checkLength(Envelope.FILE, line.file());
    checkLength(Envelope.JOB, line.job());
    if (line.offset() != null && (line.offset() < 0 || line.offset() > OFFSET_LIMIT)) {
      throw badNumber(Envelope.OFFSET, line.offset().toString(), OFFSET_LIMIT);
    }
    if (line.rank() != null && line.rank() < 0) {
      throw badNumber(Envelope.RANK, line.rank().toString(), Integer.MAX_VALUE);
    }
    return line;
  }

  private static Undecodable badTime(String text) {
    return new Undecodable(
        "the timestamp '"
            + Texts.cut(text, 80)
            + "' is not an ISO 8601 or epoch time from 2000 to 2099");
  }

  private static void checkLength(Envelope field, @Nullable String text) {
    if (text != null && text.length() > FIELD_LIMIT) {
      throw new Undecodable(
          "the " + field.key + " is longer than " + Words.count(FIELD_LIMIT, "character"));
    }
  }

  private static @Nullable Long number(Envelope field, Source source, long most) {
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

  private static Undecodable badNumber(Envelope field, String text, long most) {
    return new Undecodable(
        "the "
            + field.key
            + " '"
            + Texts.cut(text, 80)
            + "' is not a whole number from 0 to "
            + most);
  }

  /** Shippers' templates write an empty string or a dash for a field that they lack. */
  private static @Nullable String present(Envelope field, Source source) {
    String text = source.get(field);
    checkLength(field, text);
    return text == null || text.isBlank() || text.equals("-") ? null : text.strip();
  }
}
