package io.fabwatch.core.action;

import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A mistake in one field of what an operator submitted. The message names the field. */
public final class InvalidField extends IllegalArgumentException {
  private static final int NAME_LIMIT = 200;
  private static final int TEXT_LIMIT = 4000;

  private final String field;

  public InvalidField(String field, String problem) {
    super(quoted(field) + " " + problem);
    this.field = field;
  }

  public String field() {
    return field;
  }

  /** A value as it is quoted in a message. */
  public static String quoted(String value) {
    return "'" + Texts.printable(Texts.cut(value, NAME_LIMIT)) + "'";
  }

  /** A short value on one line, which must be given. */
  static String name(String field, @Nullable String value) {
    String name = within(NAME_LIMIT, field, value);
    if (name.isEmpty()) {
      throw new InvalidField(field, "is missing");
    }
    if (name.chars().anyMatch(Character::isISOControl)) {
      throw new InvalidField(field, "must be one line without control characters");
    }
    return name;
  }

  /** Free text, which may be left out. A browser ends its lines with CRLF. */
  static String text(String field, @Nullable String value) {
    return within(TEXT_LIMIT, field, value == null ? null : value.replace("\r\n", "\n"));
  }

  static <T> T word(String field, Class<T> type, @Nullable String value) {
    String word = name(field, value);
    return Words.parse(type, word)
        .orElseThrow(
            () ->
                new InvalidField(
                    field, "must be one of " + Words.choices(type) + ", not " + quoted(word)));
  }

  private static String within(int limit, String field, @Nullable String value) {
    String text = value == null ? "" : value.strip();
    if (text.length() > limit) {
      throw new InvalidField(
          field, String.format(Locale.ROOT, "is longer than %,d characters", limit));
    }
    return text;
  }
}
