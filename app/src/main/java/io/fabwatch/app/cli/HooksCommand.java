package io.fabwatch.app.cli;

import io.fabwatch.alerts.delivery.HookTopic;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.hook.HookLog;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "hooks",
    description = "List the drains and the notices to owners; resume draining after a stop.",
    subcommands = {HooksCommand.Show.class, HooksCommand.Resume.class})
final class HooksCommand {
  @Command(name = "list", description = "Print what the hooks did, and why they did nothing.")
  static final class Show implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Option(
        names = "--last",
        paramLabel = "DURATION",
        description = "How far back (default: 24h). Withheld drains are always shown.")
    String last = "24h";

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
      Duration period =
          Times.duration(last)
              .orElseThrow(
                  () ->
                      new BadInput(
                          "--last must be " + Times.DURATION_FORM + ", not '" + last + "'"));
      HookLog.Recent recent =
          topic(kafka.servers(options.config()))
              .since(Instant.now().minus(period), options.cluster);

      Terminal terminal = Terminal.of(command);
      if (format == TextOrJson.JSON) {
        terminal.print(PublicJson.of(recent), true);
        return Fabwatch.RAN;
      }
      recent.runs().forEach(run -> terminal.print(line(run)));
      if (recent.stopped()) {
        terminal.say("draining is stopped until 'fabwatch hooks resume'");
      } else if (recent.runs().isEmpty()) {
        terminal.say("no hook has had anything to do in the last " + last);
      }
      return Fabwatch.RAN;
    }

    private static String line(HookRun run) {
      return String.format(
              "%s  %-6s  %-9s  %s/%s  %s  %s",
              run.time().truncatedTo(ChronoUnit.SECONDS),
              Words.of(run.hook()),
              Words.of(run.outcome()),
              run.cluster(),
              run.target(),
              run.incident(),
              run.detail())
          .replace('\n', ' ');
    }
  }

  @Command(
      name = "resume",
      description = "Start draining again with a whole budget. Withheld nodes are not drained.")
  static final class Resume implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Option(names = "--author", paramLabel = "NAME", description = "Default: your login name.")
    String author = System.getProperty("user.name", "");

    @Override
    public Integer call() {
      if (author.isBlank()) {
        throw new BadInput("--author must not be blank");
      }
      if (options.cluster != null) {
        throw new BadInput("all clusters share one budget, so leave out --cluster");
      }
      List<String> left =
          topic(kafka.servers(options.config())).resume(author.strip()).stream()
              .map(HookRun::target)
              .distinct()
              .toList();
      Terminal.of(command)
          .print(
              left.isEmpty()
                  ? "Draining was not stopped."
                  : "Draining is resumed. It will not drain "
                      + Hostlist.compress(left)
                      + " for the faults so far.");
      return Fabwatch.RAN;
    }
  }

  private static HookTopic topic(ServerConfig servers) {
    KafkaConnection connection = servers.connection();
    return new HookTopic(connection, servers.topicAdmin(connection));
  }
}
