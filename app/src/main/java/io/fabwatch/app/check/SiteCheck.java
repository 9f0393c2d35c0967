package io.fabwatch.app.check;

import static java.util.Objects.requireNonNull;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Tries all that the roles of a configuration depend on. It changes nothing and pages nobody. */
public record SiteCheck(Config config, Set<Role> roles) {
  /** Reports each result as it is known. One part's failure does not hide another's. */
  public void run(Consumer<CheckResult> report) {
    ServerConfig servers = new ServerConfig(config);
    Set<String> mistakes = new HashSet<>();
    BiConsumer<String, Runnable> part =
        (subject, check) -> {
          try {
            check.run();
          } catch (BadInput e) {
            String mistake = requireNonNull(e.getMessage());
            if (mistakes.add(mistake)) {
              report.accept(CheckResult.failure(subject, mistake, ""));
            }
          }
        };

    part.accept("rules", () -> report.accept(rules()));
    if (roles.contains(Role.STREAMS)) {
      part.accept("state folder", () -> report.accept(folder(servers.streams().stateDir())));
    }
    part.accept("Kafka", () -> new KafkaCheck(servers, roles, report).run());
    part.accept("registry", () -> new RegistryCheck(servers, report).run());
    if (roles.contains(Role.SINK) || roles.contains(Role.CONSOLE)) {
      part.accept("Elasticsearch", () -> new ElasticCheck(servers, roles, report).run());
    }
    part.accept("configuration", () -> report.accept(configuration()));
  }

  private CheckResult rules() {
    int families = new SiteConfig(config).catalogue().families().size();
    return CheckResult.ok(
        "rules",
        Words.count(families, "file")
            + " loaded"
            + config.find(ConfigKey.RULES_FOLDER).map(", with those in "::concat).orElse(""));
  }

  /** A pipeline reads every setting when it is made, and starts nothing. */
  private CheckResult configuration() {
    return CheckResult.ok("configuration", "valid for " + new Pipeline(config, roles).connection());
  }

  private static CheckResult folder(Path wanted) {
    String subject = "state folder " + wanted;
    Path nearest = wanted.toAbsolutePath();
    while (!Files.exists(nearest)) {
      nearest = requireNonNull(nearest.getParent());
    }
    if (!Files.isDirectory(nearest) || !Files.isWritable(nearest) || !Files.isExecutable(nearest)) {
      return CheckResult.failure(
          subject,
          nearest + " is not a folder that " + System.getProperty("user.name") + " can write",
          "create the folder for that user, or set " + ConfigKey.STATE_DIR.path());
    }
    return CheckResult.ok(
        subject,
        (Files.exists(wanted) ? "writable" : "can be created")
            + ", with "
            + (nearest.toFile().getUsableSpace() >> 30)
            + " GiB free");
  }
}
