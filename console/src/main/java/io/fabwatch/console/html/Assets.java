package io.fabwatch.console.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** The stylesheet and the scripts, which ship inside the jar because these networks are closed. */
public final class Assets {
  /** The look of every page and report. */
  public static final String STYLE =
      read("theme.css") + read("console.css") + read("charts.css") + read("fabric.css");

  /** Themes and copy buttons: all that a saved report needs. */
  public static final String PAGE_SCRIPT = read("page.js");

  private Assets() {}

  public static String read(String name) {
    try (InputStream in = Assets.class.getResourceAsStream("/console/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String sha256(String text) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
