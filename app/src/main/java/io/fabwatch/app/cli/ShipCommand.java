package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.publish.PacedLines;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.ingest.ship.Glob;
import io.fabwatch.ingest.ship.LineSender;
import io.fabwatch.ingest.ship.ShipLoop;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.local.host.Folders;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ship",
    description = "Publish log files as they grow, or standard input. Resumes where it stopped.")
final class ShipCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;

  @Option(names = "--once", description = "Stop at the end of the files instead of following them.")
  boolean once;

  @Option(
      names = "--interval",
      paramLabel = "SECONDS",
      description = "Time between polls (default: 0.5).")
  double interval = 0.5;

  @Option(
      names = "--state",
      paramLabel = "FILE",
      description =
          "Where to keep the offsets (default: one file per Kafka cluster and list of patterns).")
  @Nullable Path state;

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "File name for the lines of standard input, such as slurm-123.out.")
  @Nullable String name;

  @Option(
      names = "--rate",
      paramLabel = "LINES",
      description = "Send at most this many lines a second (default: no limit).")
  @Nullable Integer rate;

  @Parameters(
      paramLabel = "PATTERN",
      description = "Files, folders or quoted globs. With none, or -, reads standard input.")
  List<String> patterns = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean piped = patterns.isEmpty() || patterns.equals(List.of(TextFile.STANDARD_INPUT));
    if (!(interval >= 0.01)
        || (!piped && (name != null || patterns.contains(TextFile.STANDARD_INPUT)))) {
      throw new BadInput(
          interval >= 0.01
              ? "give either files, or standard input with --name"
              : "--interval must be at least 0.01");
    }
    if (rate != null && rate < 1) {
      throw new BadInput("--rate must be at least 1");
    }
    Config config = options.config();
    SiteConfig site = new SiteConfig(config);
    List<Glob> globs = piped ? List.of() : globs(patterns, once, Terminal.of(command));
    ServerConfig servers = kafka.servers(config);
    KafkaConnection connection = servers.connection();
    String kafkaId = servers.topicAdmin(connection).ensure(List.of(Topic.LOGS));
    try (Publisher publisher = new Publisher(connection)) {
      LineDestination lines = rate == null ? publisher : new PacedLines(publisher, rate);
      if (piped) {
        shipStandardInput(lines, site);
        return Fabwatch.RAN;
      }
      ShipLoop shipper =
          new ShipLoop(
              globs,
              state != null ? state : defaultState(kafkaId, connection),
              site.times(),
              site.fileNames(),
              site.cluster());
      if (once) {
        return shipper.once(lines) ? Fabwatch.RAN : Fabwatch.BAD_INPUT;
      }
      shipper.follow(lines, Duration.ofMillis((long) (interval * 1000)));
      return Fabwatch.RAN;
    }
  }

  /** A pattern that matches nothing is an error if it has to now, and a notice if it may later. */
  static List<Glob> globs(List<String> patterns, boolean mustMatch, Terminal terminal)
      throws IOException {
    List<Glob> globs = patterns.stream().map(Glob::new).toList();
    for (Glob glob : globs) {
      List<BadInput> causes = new ArrayList<>();
      if (glob.files((path, failure) -> causes.add(BadInput.of(path.toString(), failure)))
          .isEmpty()) {
        if (mustMatch) {
          throw causes.isEmpty() ? new BadInput(glob.pattern() + ": no such file") : causes.get(0);
        }
        terminal.say("nothing matches " + glob.pattern() + " yet");
      }
    }
    return globs;
  }

  /** Unnamed input gets a name of its own, so that two pipes are never taken for one source. */
  private void shipStandardInput(LineDestination lines, SiteConfig site) {
    String source = name != null ? name : "stdin-" + UUID.randomUUID();
    LineSender sender =
        ShipLoop.sender(lines, source, site.times(), site.fileNames(), site.cluster());
    try (TextFile input = TextFile.open(TextFile.STANDARD_INPUT)) {
      sender.sendPipe(input, InstantSource.system());
    }
    lines.flush();
  }

  private Path defaultState(String kafkaId, KafkaConnection connection) {
    Stream<String> paths =
        patterns.stream()
            .map(pattern -> Path.of(pattern).toAbsolutePath().normalize().toString())
            .sorted();
    String key =
        Ids.digest(
            Stream.concat(Stream.of(kafkaId, connection.prefix()), paths).toArray(String[]::new));
    return Folders.data().resolve("ship-" + key + ".json");
  }
}
