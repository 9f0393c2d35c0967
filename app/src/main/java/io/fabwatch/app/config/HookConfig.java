package io.fabwatch.app.config;

import static java.util.Objects.requireNonNull;

import io.fabwatch.alerts.delivery.CommandRunner;
import io.fabwatch.alerts.hooks.CommandTemplate;
import io.fabwatch.alerts.hooks.HookPolicy;
import io.fabwatch.alerts.hooks.Placeholder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a configuration says of the site's own commands. */
public record HookConfig(Config config) {
  /** The leader does not poll Kafka while a command runs, and is replaced after five minutes. */
  private static final Duration LONGEST_TIMEOUT = Duration.ofMinutes(2);

  public HookPolicy policy() {
    return new HookPolicy(
        Set.copyOf(
            config.find(ConfigKey.HOOK_CLUSTERS).isEmpty()
                ? List.of(config.text(ConfigKey.CLUSTER))
                : items(ConfigKey.HOOK_CLUSTERS)),
        config.text(ConfigKey.HOOK_HOLD).matches("0s?")
            ? Duration.ZERO
            : config.duration(ConfigKey.HOOK_HOLD),
        atMost(ConfigKey.HOOK_MAX_AGE, Duration.ofDays(1), "24h"),
        new SiteConfig(config).policy().closeAfter(),
        config.find(ConfigKey.CONSOLE_URL).isEmpty()
            ? null
            : config.urls(ConfigKey.CONSOLE_URL).get(0).toString().replaceFirst("/+$", ""),
        drain(),
        notice());
  }

  public CommandRunner runner() {
    return new CommandRunner(atMost(ConfigKey.HOOK_TIMEOUT, LONGEST_TIMEOUT, "2m"));
  }

  /** Only the machines with the alerts role need the programs. */
  public void requirePrograms() {
    for (ConfigKey key : List.of(ConfigKey.DRAIN_COMMAND, ConfigKey.NOTIFY_COMMAND)) {
      for (Path program : config.list(key).stream().limit(1).map(Path::of).toList()) {
        if (!Files.isRegularFile(program) || !Files.isExecutable(program)) {
          throw config.error(key, "names " + program + ", which this user cannot run");
        }
      }
    }
  }

  private HookPolicy.@Nullable Drain drain() {
    if (config.find(ConfigKey.DRAIN_COMMAND).isEmpty()) {
      return null;
    }
    CommandTemplate command = command(ConfigKey.DRAIN_COMMAND, Placeholder.OF_DRAIN);
    if (!command.uses(Placeholder.NODE)) {
      throw config.error(ConfigKey.DRAIN_COMMAND, "must name the " + Placeholder.NODE);
    }
    List<String> logs = items(ConfigKey.DRAIN_SYSTEM_LOGS);
    if (logs.isEmpty() || logs.contains("")) {
      throw config.error(ConfigKey.DRAIN_SYSTEM_LOGS, "must list paths, such as /var/log/");
    }
    return new HookPolicy.Drain(
        command,
        config.flag(ConfigKey.DRAIN_DRY_RUN),
        config.number(ConfigKey.DRAIN_BUDGET, 1, 10_000),
        logs,
        config.flag(ConfigKey.DRAIN_HARMLESS));
  }

  private HookPolicy.@Nullable Notify notice() {
    return config.find(ConfigKey.NOTIFY_COMMAND).isEmpty()
        ? null
        : new HookPolicy.Notify(
            command(ConfigKey.NOTIFY_COMMAND, Placeholder.OF_NOTIFY),
            config.flag(ConfigKey.NOTIFY_DRY_RUN),
            config.number(ConfigKey.NOTIFY_BUDGET, 1, 1_000_000),
            AlertConfig.kinds(config, ConfigKey.NOTIFY_KINDS));
  }

  private CommandTemplate command(ConfigKey key, Set<Placeholder> known) {
    CommandTemplate command;
    try {
      command = new CommandTemplate(config.list(key), known);
    } catch (IllegalArgumentException e) {
      throw config.error(key, requireNonNull(e.getMessage()));
    }
    if (command.uses(Placeholder.URL) && config.find(ConfigKey.CONSOLE_URL).isEmpty()) {
      throw config.error(key, "has {url}, so '" + ConfigKey.CONSOLE_URL.path() + "' must be set");
    }
    if (config.find(ConfigKey.HOOK_CLUSTERS).filter(list -> list.contains(",")).isPresent()
        && !command.uses(Placeholder.CLUSTER)) {
      throw config.error(key, "must name the {cluster}, since it is for several");
    }
    return command;
  }

  private List<String> items(ConfigKey key) {
    return Stream.of(config.text(key).split(",")).map(String::strip).toList();
  }

  private Duration atMost(ConfigKey key, Duration most, String written) {
    Duration duration = config.duration(key);
    if (duration.compareTo(most) > 0) {
      throw config.error(key, "must be at most " + written);
    }
    return duration;
  }
}
