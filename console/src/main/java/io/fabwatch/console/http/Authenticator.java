package io.fabwatch.console.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Decides who may use the console, and that a change was asked for on purpose. */
public record Authenticator(HttpSettings settings) {
  private static final String COOKIE = "fabwatch";
  private static final Duration SESSION = Duration.ofDays(7);

  /**
   * Throws unless the request comes from someone who may make it.
   *
   * @param harmless whether its route changes nothing, whatever the method
   */
  public void admit(Context http, boolean harmless, Instant now) {
    if (!settings.authenticates()) {
      // Any site can point its own name at 127.0.0.1, and the browser would then let it read us.
      String host = requireNonNullElse(http.host(), "").replaceFirst(":\\d+$", "");
      if (!HttpSettings.isLoopback(host)) {
        throw new ForbiddenResponse(
            "with no authentication, the console answers only to localhost; set http.token or http.proxy.user-header");
      }
    } else if (user(http).isEmpty() && !holds(http, settings.token(), now)) {
      if (holds(http, settings.readToken(), now)) {
        if (!harmless && !onlyReads(http)) {
          throw new ForbiddenResponse("this token may only read; a change needs http.token");
        }
        return;
      }
      if (!takesToken()) {
        throw new ForbiddenResponse("use the console through its authenticating proxy");
      }
      http.header("WWW-Authenticate", "Bearer");
      throw new UnauthorizedResponse("send 'Authorization: Bearer TOKEN'");
    }
  }

  /**
   * Browsers say where a request comes from. Other clients say nothing, and carry no one's cookies.
   */
  public static void refuseOtherSites(Context http) {
    if (onlyReads(http)) {
      return;
    }
    String site = http.header("Sec-Fetch-Site");
    String origin = http.header("Origin");
    boolean own =
        site != null
            ? site.equals("same-origin")
            : origin == null || origin.replaceFirst("^https?://", "").equalsIgnoreCase(http.host());
    if (!own) {
      throw new ForbiddenResponse("a page of another site may not change anything here");
    }
  }

  /** The user whom a trusted proxy vouches for. */
  public Optional<String> user(Context http) {
    String header = settings.userHeader();
    return header == null || !settings.isProxy(http.req().getRemoteAddr())
        ? Optional.empty()
        : Optional.ofNullable(http.header(header)).filter(name -> !name.isBlank());
  }

  public boolean takesToken() {
    return settings.token() != null || settings.readToken() != null;
  }

  /**
   * Gives the browser a session if {@code token} is right. The cookie does not reveal the token.
   */
  public boolean signIn(Context http, String token, Instant now) {
    if (!same(token, settings.token()) && !same(token, settings.readToken())) {
      return false;
    }
    boolean secure = "https".equalsIgnoreCase(http.header("X-Forwarded-Proto"));
    // Lax, so that the link in a page opens its incident.
    http.header(
        "Set-Cookie",
        COOKIE
            + "="
            + session(token, now.plus(SESSION).getEpochSecond())
            + "; Path=/; HttpOnly; SameSite=Lax; Max-Age="
            + SESSION.toSeconds()
            + (secure ? "; Secure" : ""));
    return true;
  }

  /** Has the browser drop its session. */
  public static void signOut(Context http) {
    http.header("Set-Cookie", COOKIE + "=; Path=/; HttpOnly; SameSite=Lax; Max-Age=0");
  }

  /** Whether the browser has a session to sign out of. */
  public static boolean canSignOut(Context http) {
    return http.cookie(COOKIE) != null;
  }

  private static boolean onlyReads(Context http) {
    return http.method() == HandlerType.GET || http.method() == HandlerType.HEAD;
  }

  /** Whether the request carries the token, or a session that was opened with it. */
  private static boolean holds(Context http, @Nullable String token, Instant now) {
    return token != null
        && (same(requireNonNullElse(http.header("Authorization"), ""), "Bearer " + token)
            || hasSession(http, token, now));
  }

  private static boolean hasSession(Context http, String token, Instant now) {
    String cookie = requireNonNullElse(http.cookie(COOKIE), "");
    if (!cookie.matches("\\d{1,12}\\..+")) {
      return false;
    }
    long expires = Long.parseLong(cookie.substring(0, cookie.indexOf('.')));
    return expires > now.getEpochSecond() && same(cookie, session(token, expires));
  }

  /** Signed with the token, so that every instance accepts it and a new token ends all sessions. */
  private static String session(String token, long expires) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(token.getBytes(UTF_8), mac.getAlgorithm()));
      return expires
          + "."
          + HexFormat.of().formatHex(mac.doFinal(Long.toString(expires).getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new AssertionError("every JDK has HmacSHA256", e);
    }
  }

  private static boolean same(String given, @Nullable String wanted) {
    return wanted != null && MessageDigest.isEqual(given.getBytes(UTF_8), wanted.getBytes(UTF_8));
  }
}
