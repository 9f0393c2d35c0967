package io.fabwatch.app.config;

import io.fabwatch.console.http.HttpSettings;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a configuration says of the HTTP server. */
public final class HttpConfig {
  private HttpConfig() {}

  public static HttpSettings of(Config config) {
    String userHeader =
        config.find(Key.HTTP_USER_HEADER).isEmpty()
            ? null
            : config.matching(Key.HTTP_USER_HEADER, "[\\w-]+", "a header's name");
    if (userHeader != null && config.find(Key.HTTP_PROXIES).isEmpty()) {
      throw config.error(
          Key.HTTP_USER_HEADER,
          "needs '" + Key.HTTP_PROXIES.path() + "', or anyone could send that header");
    }
    return new HttpSettings(
        config.text(Key.HTTP_HOST),
        config.number(Key.HTTP_PORT, 1, 65_535),
        config.find(Key.HTTP_TOKEN).isEmpty() || config.text(Key.HTTP_TOKEN).isBlank()
            ? null
            : config.text(Key.HTTP_TOKEN),
        userHeader,
        userHeader == null
            ? Set.of()
            : config.read(
                Key.HTTP_PROXIES,
                "a list of IP addresses",
                list ->
                    Stream.of(list.split(","))
                        .map(String::strip)
                        .map(HttpSettings::address)
                        .collect(Collectors.toSet())));
  }

  /**
   * The console quotes users' job output, so it is not served to a network that it cannot tell
   * apart.
   */
  public static HttpSettings forConsole(Config config) {
    HttpSettings settings = of(config);
    if (!settings.authenticates() && !HttpSettings.isLoopback(settings.host())) {
      throw config.error(
          Key.HTTP_HOST,
          "is not a loopback address, so '"
              + Key.HTTP_TOKEN.path()
              + "' or '"
              + Key.HTTP_USER_HEADER.path()
              + "' must be set");
    }
    return settings;
  }
}
