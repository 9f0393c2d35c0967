package io.fabwatch.app.cli;

import io.fabwatch.app.config.AlertConfig;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = "Run the pipeline against a site's own Kafka, registry and Elasticsearch.")
final class RunCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;

  @Option(
      names = "--roles",
      split = ",",
      paramLabel = "ROLE",
      description = "Any of streams, sink, alerts and console (default: all).")
  @Nullable Set<Role> roles;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (options.file == null) {
      throw new BadInput("run needs --config FILE; deploy/fabwatch.yaml is an example");
    }
    Terminal terminal = Terminal.of(command);
    Config config = options.config();
    Pipeline pipeline = new Pipeline(config, roles == null ? EnumSet.allOf(Role.class) : roles);
    if (roles != null && roles.contains(Role.ALERTS) && !AlertConfig.of(config).hasReceivers()) {
      terminal.say("no alerts are delivered until a receiver is configured; see docs/alerts.md");
    }
    try (Lifecycle lifecycle = Lifecycle.ofProcess()) {
      pipeline.start(lifecycle);
      terminal.say(
          "running; http://" + HttpConfig.of(config) + "/health/ready tells when records flow");
      lifecycle.await();
    }
    return Fabwatch.RAN;
  }
}
