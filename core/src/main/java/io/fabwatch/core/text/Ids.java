package io.fabwatch.core.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.RecentResults;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;

/**
 * Ids that replay reproduces. Each starts with a time, so that the id alone names the index of its
 * document, even in a tombstone.
 */
public final class Ids {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss'Z'").withZone(ZoneOffset.UTC);
  private static final int TIME_LENGTH = 16;
  public static final int DIGEST_LENGTH = 20;

  private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Ids::sha256);

  /** The events of a storm share a few seconds. */
  private static final RecentResults<Long, String> SECONDS =
      new RecentResults<>(64, second -> TIME.format(Instant.ofEpochSecond(second)));

  private static final RecentResults<String, Instant> STARTS =
      new RecentResults<>(64, start -> TIME.parse(start, Instant::from));

  private Ids() {}

  public static String of(Instant time, String... parts) {
    return SECONDS.get(time.getEpochSecond()) + "-" + digest(parts);
  }

  /** The second that an id starts with; throws {@link DateTimeException} for any other text. */
  public static Instant timeOf(String id) {
    return STARTS.get(id.substring(0, Math.min(TIME_LENGTH, id.length())));
  }

  public static String digest(String... parts) {
    byte[] hash = SHA_256.get().digest(Keys.of(parts).getBytes(UTF_8));
    return HexFormat.of().formatHex(hash, 0, DIGEST_LENGTH / 2);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
