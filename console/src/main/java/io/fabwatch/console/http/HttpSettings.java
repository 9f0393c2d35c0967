package io.fabwatch.console.http;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the HTTP server listens, and how the console knows its users.
 *
 * @param readToken admits to all that changes nothing
 * @param userHeader the header in which a proxy at one of {@code proxies} names the user
 */
public record HttpSettings(
    String host,
    int port,
    @Nullable String token,
    @Nullable String readToken,
    @Nullable String userHeader,
    Set<InetAddress> proxies) {
  private static final String ADDRESS = "\\d{1,3}(\\.\\d{1,3}){3}|[0-9a-fA-F]*:[0-9a-fA-F:.]+";

  public boolean authenticates() {
    return token != null || readToken != null || userHeader != null;
  }

  public static boolean isLoopback(String host) {
    return host.matches("(?i)localhost|::1|\\[::1]|127(\\.\\d{1,3}){3}");
  }

  /** Literals only: a name would make trust depend on DNS. */
  public static InetAddress address(String text) {
    try {
      if (!text.matches(ADDRESS)) {
        throw new UnknownHostException(text);
      }
      return InetAddress.getAllByName(text)[0];
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException(e);
    }
  }

  boolean isProxy(String remoteAddress) {
    return proxies.contains(address(remoteAddress.replaceAll("^\\[|%.*|]$", "")));
  }

  /** Leaves the tokens out. */
  @Override
  public String toString() {
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
  }
}
