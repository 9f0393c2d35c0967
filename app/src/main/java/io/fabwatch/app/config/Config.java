package io.fabwatch.app.config;

import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.net.URI;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settings by dotted key, from one YAML file and the environment. Each knows where it was set. */
public final class Config {

  private final Map<String, Setting> settings;

  private Config(Map<String, Setting> settings) {
    this.settings = Map.copyOf(settings);
  }

  public static Config load(@Nullable String file, Map<String, String> environment) {
    Map<String, Setting> settings = file == null ? new HashMap<>() : ConfigSources.ofFile(file);
    settings.putAll(ConfigSources.ofEnvironment(environment));
    return new Config(settings);
  }

  /** This configuration with a key set by the command line. */
  public Config with(ConfigKey key, Object value) {
    Map<String, Setting> changed = new HashMap<>(settings);
    changed.put(key.path(), Setting.of(List.of(value.toString()), "the command line"));
    return new Config(changed);
  }

  public Config withDefault(ConfigKey key, Object value) {
    return settings.containsKey(key.path()) ? this : with(key, value);
  }

  public List<String> list(ConfigKey key) {
    Setting setting = settings.get(key.path());
    return setting != null && !setting.values().isEmpty()
        ? setting.values()
        : Stream.ofNullable(key.fallback()).toList();
  }

  public Optional<String> find(ConfigKey key) {
    return list(key).isEmpty() ? Optional.empty() : Optional.of(String.join(",", list(key)));
  }

  public String text(ConfigKey key) {
    return find(key).orElseThrow(() -> new BadInput("'" + key.path() + "' must be set"));
  }

  /**
   * Converts a value; what {@code convert} rejects becomes an error that says what was expected.
   */
  public <T> T read(ConfigKey key, String expected, Function<String, T> convert) {
    try {
      return convert.apply(text(key));
    } catch (IllegalArgumentException | DateTimeException e) {
      throw error(key, "must be " + expected + (isSecret(key) ? "" : ", not '" + text(key) + "'"));
    }
  }

  public String matching(ConfigKey key, String pattern, String expected) {
    return read(key, expected, text -> require(text, text.matches(pattern)));
  }

  public int number(ConfigKey key, int least, int most) {
    return read(
        key,
        "a whole number from " + least + " to " + most,
        text -> {
          int number = Integer.parseInt(text);
          return require(number, number >= least && number <= most);
        });
  }

  public double share(ConfigKey key) {
    return read(
        key,
        "a number above 0 and at most 1",
        text -> {
          double share = Double.parseDouble(text);
          return require(share, share > 0 && share <= 1);
        });
  }

  public boolean flag(ConfigKey key) {
    return Boolean.parseBoolean(matching(key, "true|false", "true or false"));
  }

  public Duration duration(ConfigKey key) {
    return read(
        key,
        Times.DURATION_FORM,
        text -> Times.duration(text).orElseThrow(IllegalArgumentException::new));
  }

  public List<URI> urls(ConfigKey key) {
    if (text(key).contains("@")) {
      throw error(key, "must not hold a password; there is a key for that");
    }
    return read(
        key,
        "one or more http:// or https:// URLs",
        text ->
            Stream.of(text.split(","))
                .map(url -> URI.create(url.strip()))
                .map(
                    url ->
                        require(
                            url,
                            url.getHost() != null
                                && Set.of("http", "https")
                                    .contains(String.valueOf(url.getScheme()))))
                .toList());
  }

  /** What is set under a prefix for another library to read, without the prefix. */
  Map<String, String> section(String prefix) {
    Map<String, String> section = new HashMap<>();
    settings.forEach(
        (path, setting) -> {
          if (path.startsWith(prefix)
              && Stream.of(ConfigKey.values()).noneMatch(key -> key.path().equals(path))
              && !setting.values().isEmpty()) {
            section.put(path.substring(prefix.length()), String.join(",", setting.values()));
          }
        });
    return section;
  }

  public String where(ConfigKey key) {
    return where(key.path());
  }

  public BadInput error(ConfigKey key, String cause) {
    return error(key.path(), cause);
  }

  BadInput error(String path, String cause) {
    return new BadInput(where(path) + ": '" + path + "' " + cause);
  }

  private String where(String path) {
    Setting setting = settings.get(path);
    return setting == null ? "the defaults" : setting.origin();
  }

  /** Whatever a site keeps in a file of its own is taken for a secret too. */
  private boolean isSecret(ConfigKey key) {
    Setting setting = settings.get(key.path());
    return KnownKeys.isSecret(key.path()) || (setting != null && setting.isInFile());
  }

  private static <T> T require(T value, boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException();
    }
    return value;
  }
}
