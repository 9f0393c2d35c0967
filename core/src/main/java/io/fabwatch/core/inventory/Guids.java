package io.fabwatch.core.inventory;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** InfiniBand's 64-bit identifiers. Zero stands for none. */
public final class Guids {
  private static final Pattern HEX = Pattern.compile("(?:0[xX])?(\\p{XDigit}{1,16})");

  private Guids() {}

  /** Reads hex in either case, with or without 0x and leading zeros; zero for anything else. */
  public static long parse(String text) {
    Matcher hex = HEX.matcher(text);
    return hex.matches() ? HexFormat.fromHexDigitsToLong(hex.group(1)) : 0;
  }

  public static String text(long guid) {
    return "0x" + HexFormat.of().toHexDigits(guid);
  }
}
