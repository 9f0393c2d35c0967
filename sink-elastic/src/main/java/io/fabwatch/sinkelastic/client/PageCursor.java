package io.fabwatch.sinkelastic.client;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The last item of a page. Unlike an offset, it holds still while items arrive, and has no limit.
 */
public record PageCursor(long millis, String id) {
  private static final Pattern TEXT = Pattern.compile("(-?\\d{1,15})_(.{1,100})");

  public static Optional<PageCursor> parse(String text) {
    Matcher parts = TEXT.matcher(text);
    return parts.matches()
        ? Optional.of(new PageCursor(Long.parseLong(parts.group(1)), parts.group(2)))
        : Optional.empty();
  }

  @Override
  public String toString() {
    return millis + "_" + id;
  }
}
