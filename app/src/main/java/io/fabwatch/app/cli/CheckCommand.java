package io.fabwatch.app.cli;

import io.fabwatch.app.check.CheckResult;
import io.fabwatch.app.check.SiteCheck;
import io.fabwatch.app.check.TopicPlan;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.run.Role;
import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Name what is unreachable or forbidden, and how to fix it. Changes nothing.")
final class CheckCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;

  @Option(
      names = "--roles",
      split = ",",
      paramLabel = "ROLE",
      description = "Check for these roles of run (default: all).")
  @Nullable Set<Role> roles;

  @Option(
      names = "--topics",
      description = "Only list the topics to create, as arguments of kafka-topics.sh.")
  boolean topics;

  @Override
  public Integer call() {
    Terminal terminal = Terminal.of(command);
    Config config = options.config();
    if (topics) {
      TopicPlan.all(new ServerConfig(config)).forEach(plan -> terminal.print(plan.arguments()));
      return Fabwatch.RAN;
    }
    List<CheckResult> results = new ArrayList<>();
    new SiteCheck(config, roles == null ? EnumSet.allOf(Role.class) : roles)
        .run(
            result -> {
              results.add(result);
              terminal.print(result.text());
              terminal.out().flush();
            });
    long failed =
        results.stream().filter(result -> result.status() == CheckResult.Status.FAIL).count();
    terminal.say(failed + " of " + Words.count(results.size(), "check") + " failed");
    return failed == 0 ? Fabwatch.RAN : Fabwatch.FAILED;
  }
}
