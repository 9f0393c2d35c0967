package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.fabwatch.ingest.text.Ascii;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JSON that shippers usually send, faster than a general parser can be set up for each:
 * objects, whole numbers, and ASCII text. It gives up on all else, broken records included, and so
 * has no errors of its own.
 */
final class UsualJson {
  /** Far below every limit of the general parser. */
  private static final int LONGEST = 4000;

  private static final int DEEPEST = 8;
  private static final int MOST_DIGITS = 19;
  private static final String ESCAPES = "\"\\/nrt";
  private static final String ESCAPED = "\"\\/\n\r\t";

  private final byte[] bytes;
  private final JsonFields fields = new JsonFields();
  private int at;

  private UsualJson(byte[] bytes) {
    this.bytes = bytes;
  }

  static @Nullable JsonFields read(byte[] record) {
    UsualJson json = new UsualJson(record);
    boolean usual = record.length <= LONGEST && json.take('{') && json.members(JsonFields.ROOT, 0);
    return usual && (json.peek() == '\n' ? json.at + 1 : json.at) == record.length
        ? json.fields
        : null;
  }

  private boolean members(JsonFields.@Nullable Place parent, int depth) {
    if (take('}')) {
      return true;
    }
    do {
      if (!take('"')) {
        return false;
      }
      int start = at;
      at = Ascii.skipQuoted(bytes, at);
      JsonFields.Place place = parent == null ? null : parent.below(bytes, start, at);
      if (JsonFields.BATCH.equals(place)
          || at == bytes.length
          || bytes[at++] != '"'
          || !take(':')
          || !value(place, depth)) {
        return false;
      }
    } while (take(','));
    return take('}');
  }

  private boolean value(JsonFields.@Nullable Place place, int depth) {
    if (take('{')) {
      fields.set(place, null);
      return depth < DEEPEST && members(place, depth + 1);
    }
    String text = take('"') ? text(place != null) : number();
    fields.set(place, text);
    return text != null;
  }

  /** Empty if it is not wanted. */
  private @Nullable String text(boolean wanted) {
    StringBuilder before = null;
    while (true) {
      int start = at;
      at = Ascii.skipQuoted(bytes, at);
      String part = wanted ? new String(bytes, start, at - start, ISO_8859_1) : "";
      int stop = at < bytes.length ? bytes[at++] : 0;
      if (stop == '"') {
        return before == null ? part : before.append(part).toString();
      }
      int escape = stop == '\\' && at < bytes.length ? ESCAPES.indexOf(bytes[at++]) : -1;
      if (escape < 0) {
        return null;
      }
      before =
          (before == null ? new StringBuilder() : before)
              .append(part)
              .append(ESCAPED.charAt(escape));
    }
  }

  private @Nullable String number() {
    int start = at;
    while (at < bytes.length && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    int digits = at - start;
    return digits == 0 || digits > MOST_DIGITS || (digits > 1 && bytes[start] == '0')
        ? null
        : new String(bytes, start, digits, ISO_8859_1);
  }

  private boolean take(char wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  /** Passes blanks. */
  private int peek() {
    while (at < bytes.length && bytes[at] == ' ') {
      at++;
    }
    return at < bytes.length ? bytes[at] : 0;
  }
}
