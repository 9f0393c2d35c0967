package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.SiteConfig;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command shares. They override the file and the environment. */
final class SiteOptions {
  @Option(names = "--config", paramLabel = "FILE", description = "YAML configuration.")
  @Nullable String file;

  @Option(
      names = "--cluster",
      paramLabel = "NAME",
      description = "Cluster of records that name none.")
  @Nullable String cluster;

  @Option(
      names = "--timezone",
      paramLabel = "ZONE",
      description = "Zone of times that name none (default: this machine's).")
  @Nullable String timezone;

  @Option(names = "--rules", paramLabel = "DIR", description = "Folder of the site's own rules.")
  @Nullable String rules;

  Config config() {
    Config config = Config.load(file, System.getenv());
    config = cluster == null ? config : config.with(ConfigKey.CLUSTER, cluster);
    config = timezone == null ? config : config.with(ConfigKey.TIMEZONE, timezone);
    return rules == null ? config : config.with(ConfigKey.RULES_FOLDER, rules);
  }

  SiteConfig site() {
    return new SiteConfig(config());
  }
}
