package io.fabwatch.app.config;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableMap;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.scheduler.Scheduler;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CatalogueLoader;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.ingest.rules.Regex;
import io.fabwatch.ingest.text.Times;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a configuration says of a site's logs and thresholds. It needs no servers. */
public record SiteConfig(Config config) {

  public String cluster() {
    return config.text(ConfigKey.CLUSTER);
  }

  public Times times() {
    return new Times(
        config.find(ConfigKey.TIMEZONE).isEmpty()
            ? ZoneId.systemDefault()
            : config.read(ConfigKey.TIMEZONE, "a zone such as UTC or Europe/Zurich", ZoneId::of));
  }

  public Catalogue catalogue() {
    return CatalogueLoader.load(config.find(ConfigKey.RULES_FOLDER).map(Path::of).orElse(null));
  }

  public ParseSettings parsing() {
    return new ParseSettings(
        cluster(),
        times(),
        fileNames(),
        new CurrentCatalogue(catalogue()),
        config.duration(ConfigKey.STACK_TIMEOUT),
        config.flag(ConfigKey.STORE_ERROR_TEXT),
        counterLimits());
  }

  /** Each key ends in its counter's name in sysfs, with hyphens. */
  Map<String, Long> counterLimits() {
    String section = "counters.limits.";
    return Stream.of(ConfigKey.values())
        .filter(key -> key.path().startsWith(section) && config.find(key).isPresent())
        .collect(
            toUnmodifiableMap(
                key -> key.path().substring(section.length()).replace('-', '_'),
                key -> (long) config.number(key, 0, Integer.MAX_VALUE)));
  }

  public CorrelationPolicy policy() {
    Duration gap = config.duration(ConfigKey.GAP);
    return new CorrelationPolicy(
        gap,
        config.find(ConfigKey.CLOSE_AFTER).isEmpty() ? gap : config.duration(ConfigKey.CLOSE_AFTER),
        config.duration(ConfigKey.RETENTION),
        config.number(ConfigKey.SAMPLES, 0, Integer.MAX_VALUE),
        new Thresholds(
            count(ConfigKey.WIDE_NODES, 1),
            count(ConfigKey.WIDE_MIN_NODES, 1),
            config.share(ConfigKey.WIDE_SHARE),
            count(ConfigKey.PEER_REPORTERS, 2),
            config.share(ConfigKey.PEER_SHARE),
            count(ConfigKey.LONE_PEERS, 2),
            count(ConfigKey.COHORT_NODES, 2),
            config.share(ConfigKey.COHORT_SHARE),
            count(ConfigKey.SWITCH_NODES, 2),
            count(ConfigKey.FABRIC_USERS, 2),
            config.share(ConfigKey.SIGNIFICANCE)),
        scheduler());
  }

  private @Nullable String scheduler() {
    return config.find(ConfigKey.SCHEDULER).isEmpty()
        ? null
        : config.read(
            ConfigKey.SCHEDULER,
            "one of " + Schedulers.ALL.stream().map(Scheduler::name).collect(joining(", ")),
            word -> Schedulers.named(word).orElseThrow(IllegalArgumentException::new).name());
  }

  private int count(ConfigKey key, int least) {
    return config.number(key, least, Hostlist.LIMIT);
  }

  /** A site's patterns come before the built-in ones. */
  public FileNames fileNames() {
    List<Regex> patterns = new ArrayList<>();
    for (String source : config.list(ConfigKey.FILE_PATTERNS)) {
      Regex pattern = new Regex(source, config.where(ConfigKey.FILE_PATTERNS));
      if (pattern.fields().isEmpty()
          || !Set.of("job", "step", "host", "rank").containsAll(pattern.fields())) {
        throw config.error(
            ConfigKey.FILE_PATTERNS,
            "needs named groups from job, step, host and rank in '" + source + "'");
      }
      patterns.add(pattern);
    }
    patterns.addAll(FileNames.DEFAULT.patterns());
    return new FileNames(patterns);
  }
}
