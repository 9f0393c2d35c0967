package io.fabwatch.core.state;

import java.util.List;
import java.util.stream.Stream;

/** Compound keys. A key of fewer parts is a prefix of exactly the keys that extend it. */
public final class Keys {
  /** A source, a place and a subject each have so many parts, and begin the keys of their rows. */
  public static final int SHUFFLED_PARTS = 3;

  private static final char END = '|';

  private Keys() {}

  public static String of(String... parts) {
    int length = parts.length;
    for (String part : parts) {
      length += part.length();
    }
    StringBuilder key = new StringBuilder(length);
    for (String part : parts) {
      boolean plain = part.indexOf('%') < 0 && part.indexOf(END) < 0;
      key.append(plain ? part : part.replace("%", "%25").replace("|", "%7C")).append(END);
    }
    return key.toString();
  }

  /** The least key that follows all those which extend {@code prefix}. */
  public static String after(String prefix) {
    return prefix.substring(0, prefix.length() - 1) + (char) (END + 1);
  }

  /** The key of the first so many parts of another, which must have as many. */
  public static String prefix(String key, int parts) {
    return of(values(key).subList(0, parts).toArray(String[]::new));
  }

  /** What a key was made of. */
  public static List<String> values(String key) {
    return Stream.of(key.substring(0, key.length() - 1).split("\\|", -1))
        .map(part -> part.replace("%7C", "|").replace("%25", "%"))
        .toList();
  }

  /** The parts of a key, still escaped. */
  public static List<String> parts(String key) {
    return List.of(key.split("\\|"));
  }
}
