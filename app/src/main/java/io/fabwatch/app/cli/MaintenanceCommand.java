package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "maintenance",
    description = "Add, list and end the windows that mute pages.",
    subcommands = {
      MaintenanceCommand.Add.class,
      MaintenanceCommand.Show.class,
      MaintenanceCommand.End.class
    })
final class MaintenanceCommand {
  @Command(
      name = "add",
      description = "Open a window and print its id. Without --cluster, it is for every cluster.")
  static final class Add implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Option(names = "--hosts", paramLabel = "HOSTLIST", description = "Such as nid[001000-001015].")
    String hosts = "";

    @Option(
        names = "--switch",
        split = ",",
        paramLabel = "NAME",
        description = "A switch, as the inventory names it, with its nodes.")
    List<String> switches = new ArrayList<>();

    @Option(
        names = "--link",
        split = ",",
        paramLabel = "END",
        description = "A link, by either end: SWITCH:PORT or HOST:DEVICE.")
    List<String> links = new ArrayList<>();

    @Option(
        names = "--signature",
        split = ",",
        paramLabel = "ID",
        description = "A rule's id, or a code such as PTLTE_NOT_FOUND.")
    List<String> signatures = new ArrayList<>();

    @Option(names = "--from", paramLabel = "TIME", description = "Its start (default: now).")
    @Nullable String from;

    @Option(names = "--for", paramLabel = "DURATION", description = "Its length, such as 4h.")
    @Nullable String length;

    @Option(names = "--until", paramLabel = "TIME", description = "Its end.")
    @Nullable String until;

    @Option(names = "--author", paramLabel = "NAME", description = "Default: your login name.")
    String author = System.getProperty("user.name", "");

    @Option(
        names = "--reason",
        required = true,
        paramLabel = "TEXT",
        description = "What the work is.")
    String reason = "";

    @Override
    public Integer call() {
      Config config = options.config();
      Maintenance window = window(new SiteConfig(config).times());
      kafka.publish(config, Topic.MAINTENANCE, publisher -> publisher.maintenance(window));
      Terminal.of(command).print(window.id());
      return Fabwatch.RAN;
    }

    private Maintenance window(Times times) {
      Instant now = Instant.now();
      Instant start = from == null ? now : time(times, "--from", from);
      Instant end = end(times, start);
      if (!end.isAfter(now)) {
        throw new BadInput("the window would have ended already, at " + end);
      }
      try {
        return Maintenance.of(
            options.cluster, hosts, switches, links, signatures, start, end, author, reason);
      } catch (IllegalArgumentException e) {
        throw new BadInput("no window was added: " + e.getMessage());
      }
    }

    private Instant end(Times times, Instant start) {
      if (until != null && length == null) {
        return time(times, "--until", until);
      }
      if (until != null || length == null) {
        throw new BadInput("give either --for or --until");
      }
      return start.plus(
          Times.duration(length)
              .orElseThrow(
                  () ->
                      new BadInput(
                          "--for must be " + Times.DURATION_FORM + ", not '" + length + "'")));
    }

    private static Instant time(Times times, String option, String text) {
      Instant time = times.read(text);
      if (time == null) {
        throw new BadInput(option + " must be a time such as 2030-01-31T08:00, not '" + text + "'");
      }
      return time;
    }
  }

  @Command(name = "list", description = "Print the windows that are open or still to come.")
  static final class Show implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Option(names = "--all", description = "Past windows too.")
    boolean all;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    TextOrJson format = TextOrJson.TEXT;

    @Override
    public Integer call() {
      Instant now = Instant.now();
      Terminal terminal = Terminal.of(command);
      List<Maintenance> windows =
          windows(kafka.servers(options.config())).stream()
              .filter(window -> all || window.isAhead(now))
              .filter(window -> options.cluster == null || window.isFor(options.cluster))
              .toList();
      if (format == TextOrJson.JSON) {
        ObjectNode json = PublicJson.object();
        json.putArray("windows").addAll(windows.stream().map(PublicJson::of).toList());
        terminal.print(json, true);
      } else if (windows.isEmpty()) {
        terminal.say("no windows");
      } else {
        windows.forEach(window -> terminal.print(line(window)));
      }
      return Fabwatch.RAN;
    }

    private static String line(Maintenance window) {
      return Stream.of(
              window.id(),
              window.start().truncatedTo(ChronoUnit.SECONDS)
                  + " to "
                  + window.end().truncatedTo(ChronoUnit.SECONDS),
              named("cluster", requireNonNullElse(window.cluster(), "")),
              named("hosts", window.hosts()),
              named("switch", String.join(",", window.switches())),
              named("link", String.join(",", window.links())),
              named("signature", String.join(",", window.signatures())),
              window.author() + ": " + window.reason())
          .filter(part -> !part.isEmpty())
          .collect(joining("  "))
          .replace('\n', ' ');
    }

    private static String named(String name, String value) {
      return value.isEmpty() ? "" : name + "=" + value;
    }
  }

  @Command(name = "end", description = "End a window now. It stays on record.")
  static final class End implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;
    @Mixin KafkaOptions kafka;

    @Parameters(paramLabel = "ID", description = "As add or list printed it.")
    String id = "";

    @Override
    public Integer call() {
      Config config = options.config();
      Maintenance ended =
          windows(kafka.servers(config)).stream()
              .filter(window -> window.id().equals(id))
              .findAny()
              .orElseThrow(() -> new BadInput("no window has the id '" + id + "'"))
              .endedAt(Instant.now());
      kafka.publish(config, Topic.MAINTENANCE, publisher -> publisher.maintenance(ended));
      Terminal.of(command).print("Ended " + id + ".");
      return Fabwatch.RAN;
    }
  }

  private static List<Maintenance> windows(ServerConfig servers) {
    KafkaConnection connection = servers.connection();
    servers.topicAdmin(connection).ensure(List.of(Topic.MAINTENANCE));
    return TopicReader.latest(connection, Topic.MAINTENANCE, Maintenance.class);
  }
}
