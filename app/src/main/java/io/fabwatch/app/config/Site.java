package io.fabwatch.app.config;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CatalogueLoader;
import io.fabwatch.ingest.rules.Regex;
import io.fabwatch.ingest.text.Times;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a configuration says of a site's logs and thresholds. It needs no servers. */
public record Site(Config config) {

  public String cluster() {
    return config.text(Key.CLUSTER);
  }

  public Times times() {
    return new Times(
        config.find(Key.TIMEZONE).isEmpty()
            ? ZoneId.systemDefault()
            : config.read(Key.TIMEZONE, "a zone such as UTC or Europe/Zurich", ZoneId::of));
  }

  public Catalogue catalogue() {
    return CatalogueLoader.load(config.find(Key.RULES_FOLDER).map(Path::of).orElse(null));
  }

  public ParseSettings parsing() {
    return new ParseSettings(
        cluster(), times(), fileNames(), catalogue(), config.duration(Key.STACK_TIMEOUT));
  }

  public CorrelationPolicy policy() {
    Duration gap = config.duration(Key.GAP);
    return new CorrelationPolicy(
        gap,
        config.find(Key.CLOSE_AFTER).isEmpty() ? gap : config.duration(Key.CLOSE_AFTER),
        config.duration(Key.RETENTION),
        config.number(Key.SAMPLES, 0, Integer.MAX_VALUE),
        new Thresholds(
            count(Key.WIDE_NODES, 1),
            count(Key.WIDE_MIN_NODES, 1),
            config.share(Key.WIDE_SHARE),
            count(Key.PEER_REPORTERS, 2),
            config.share(Key.PEER_SHARE),
            count(Key.LONE_PEERS, 2),
            count(Key.COHORT_NODES, 2),
            config.share(Key.COHORT_SHARE),
            count(Key.SWITCH_NODES, 2),
            count(Key.FABRIC_USERS, 2),
            config.share(Key.SIGNIFICANCE)));
  }

  private int count(Key key, int least) {
    return config.number(key, least, Hostlist.LIMIT);
  }

  /** A site's patterns come before the built-in ones. */
  public FileNames fileNames() {
    List<Regex> patterns = new ArrayList<>();
    for (String source : config.list(Key.FILE_PATTERNS)) {
      Regex pattern = new Regex(source, config.where(Key.FILE_PATTERNS));
      if (pattern.fields().isEmpty()
          || !Set.of("job", "step", "host", "rank").containsAll(pattern.fields())) {
        throw config.error(
            Key.FILE_PATTERNS,
            "needs named groups from job, step, host and rank in '" + source + "'");
      }
      patterns.add(pattern);
    }
    patterns.addAll(FileNames.DEFAULT.patterns());
    return new FileNames(patterns);
  }
}
