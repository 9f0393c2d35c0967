package io.fabwatch.state;

import java.util.List;

/** Compound keys. A key of fewer parts is a prefix of exactly the keys that extend it. */
public final class Keys {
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

  /** The parts of a key, still escaped. */
  public static List<String> parts(String key) {
    return List.of(key.split("\\|"));
  }
}
