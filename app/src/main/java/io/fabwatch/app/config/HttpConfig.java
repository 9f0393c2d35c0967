package io.fabwatch.app.config;

import io.fabwatch.console.http.HttpSettings;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a configuration says of the HTTP server. */
public final class HttpConfig {
  private HttpConfig() {}

  public static HttpSettings of(Config config) {
    String userHeader =
        config.find(ConfigKey.HTTP_USER_HEADER).isEmpty()
            ? null
            : config.matching(ConfigKey.HTTP_USER_HEADER, "[\\w-]+", "a header's name");
    if (userHeader != null && config.find(ConfigKey.HTTP_PROXIES).isEmpty()) {
      throw config.error(
          ConfigKey.HTTP_USER_HEADER,
          "needs '" + ConfigKey.HTTP_PROXIES.path() + "', or anyone could send that header");
    }
    String token = token(config, ConfigKey.HTTP_TOKEN);
    String readToken = token(config, ConfigKey.HTTP_READ_TOKEN);
    if (readToken != null && readToken.equals(token)) {
      throw config.error(
          ConfigKey.HTTP_READ_TOKEN, "must differ from '" + ConfigKey.HTTP_TOKEN.path() + "'");
    }
    return new HttpSettings(
        config.text(ConfigKey.HTTP_HOST),
        config.number(ConfigKey.HTTP_PORT, 1, 65_535),
        token,
        readToken,
        userHeader,
        userHeader == null
            ? Set.of()
            : config.read(
                ConfigKey.HTTP_PROXIES,
                "a list of IP addresses",
                list ->
                    Stream.of(list.split(","))
                        .map(String::strip)
                        .map(HttpSettings::address)
                        .collect(Collectors.toSet())));
  }

  private static @Nullable String token(Config config, ConfigKey key) {
    return config.find(key).filter(token -> !token.isBlank()).orElse(null);
  }

  /**
   * The console quotes users' job output, so it is not served to a network that it cannot tell
   * apart.
   */
  public static HttpSettings forConsole(Config config) {
    HttpSettings settings = of(config);
    if (!settings.authenticates() && !HttpSettings.isLoopback(settings.host())) {
      throw config.error(
          ConfigKey.HTTP_HOST,
          "is not a loopback address, so '"
              + ConfigKey.HTTP_TOKEN.path()
              + "' or '"
              + ConfigKey.HTTP_USER_HEADER.path()
              + "' must be set");
    }
    return settings;
  }
}
