package io.fabwatch.app.run;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.text.Failures;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.files.RulesFolder;
import io.fabwatch.ingest.match.ParseSettings;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Loads the rules, and then keeps them up with the site's folder. */
final class RulesWatch {
  private static final Logger LOG = LoggerFactory.getLogger(RulesWatch.class);
  private static final Duration PAUSE = Duration.ofSeconds(2);
  private static final int PROBLEMS_SHOWN = 10;

  final ParseSettings parsing;
  private final Optional<RulesFolder> folder;
  private volatile boolean broken;

  RulesWatch(Config config) {
    Optional<Path> path = config.find(ConfigKey.RULES_FOLDER).map(Path::of);
    String digest = path.map(RulesFolder::digest).orElse("");
    parsing = new SiteConfig(config).parsing();
    folder = path.map(each -> new RulesFolder(each, digest, parsing.rules()));
  }

  void start(RoleContext shared) {
    if (folder.isEmpty()) {
      return;
    }
    Gauge.builder("fabwatch.rules.broken", () -> broken ? 1 : 0)
        .description("1 while the rules folder is refused, and older rules are in force")
        .register(shared.meters());
    Counter reloads = shared.meters().counter("fabwatch.rules.reloads");
    shared
        .lifecycle()
        .spawn(
            "rules watcher",
            () -> {
              while (true) {
                Thread.sleep(PAUSE.toMillis());
                poll(folder.get()).ifPresent(change -> report(change.problems(), reloads));
              }
            });
  }

  /** Nothing that a site's file makes the loader do may stop the pipeline. */
  private Optional<RulesFolder.Change> poll(RulesFolder rules) {
    try {
      return rules.poll();
    } catch (RuntimeException | StackOverflowError e) {
      return Optional.of(new RulesFolder.Change(List.of(Failures.describe(e))));
    }
  }

  private void report(List<String> problems, Counter reloads) {
    broken = !problems.isEmpty();
    if (broken) {
      LOG.error(
          "the changed rules are refused, and the earlier ones stay in force: {}",
          Texts.printable(String.join("; ", problems.stream().limit(PROBLEMS_SHOWN).toList())));
    } else {
      reloads.increment();
      LOG.info(
          "the rules changed: {} in force",
          Words.count(parsing.catalogue().rules().size(), "rule"));
    }
  }
}
