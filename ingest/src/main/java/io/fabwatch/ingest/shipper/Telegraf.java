package io.fabwatch.ingest.shipper;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The line protocol in which Telegraf's {@code inputs.tail} sends a line. */
final class Telegraf {
  private static final Pattern POINT =
      Pattern.compile("tail,(?<tags>[^\"]*) value=\"(?<text>.*)\" (?<time>\\d{10,19})\\s*");
  private static final Pattern TAG = Pattern.compile("(?<!\\w)(\\w++)=((?:[^,\\\\]++|\\\\.)*+)");
  private static final Pattern TAG_ESCAPE = Pattern.compile("\\\\([ ,=])");
  private static final Pattern TEXT_ESCAPE = Pattern.compile("\\\\([\"\\\\])");

  private Telegraf() {}

  /** Null if the text is anything else. */
  static @Nullable LogLine read(String text, Times times, Instant arrived) {
    if (!text.startsWith("tail,")) {
      return null;
    }
    Matcher point = POINT.matcher(text);
    if (!point.matches()) {
      return null;
    }
    Map<String, String> tags = new HashMap<>();
    for (Matcher tag = TAG.matcher(point.group("tags")); tag.find(); ) {
      tags.put(
          tag.group(1).equals("path") ? "file" : tag.group(1),
          TAG_ESCAPE.matcher(tag.group(2)).replaceAll("$1"));
    }
    tags.put("time", point.group("time"));
    String message = TEXT_ESCAPE.matcher(point.group("text")).replaceAll("$1");
    return RecordFields.line(field -> tags.get(field.key), message, times, arrived);
  }
}
