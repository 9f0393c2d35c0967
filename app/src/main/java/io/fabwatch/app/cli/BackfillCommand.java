package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ParsingDigest;
import io.fabwatch.app.config.RetentionConfig;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.backfill.load.BackfillLoader;
import io.fabwatch.backfill.load.BackfillPublisher;
import io.fabwatch.backfill.load.Progress;
import io.fabwatch.backfill.load.SinkBacklog;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.local.host.Folders;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.admin.Rebuilds;
import io.fabwatch.sinkelastic.admin.Retention;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Rebuild;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "backfill",
    description =
        "Load old logs, job records and inventory into the running system. It never pages.")
final class BackfillCommand implements Callable<Integer> {
  private static final Duration SINK_PATIENCE = Duration.ofSeconds(30);
  private static final int RUN_LENGTH = 12;

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;
  @Mixin RecordOptions records;

  @Option(
      names = "--state",
      paramLabel = "DIR",
      description =
          "Where to keep the spool from which a killed run resumes (default: the data folder).")
  @Nullable Path state;

  @Option(
      names = "--no-wait",
      description = "End once Kafka has it all, without waiting for the sink.")
  boolean noWait;

  @Option(
      names = "--rebuild",
      paramLabel = "FROM..TO",
      description =
          "Load this period into fresh indices, for 'fabwatch rebuild' to switch to. TO is not included.")
  @Nullable String period;

  @Parameters(arity = "1..*", paramLabel = "DIR", description = "Folders of logs, or single logs.")
  List<String> folders = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Terminal terminal = Terminal.of(command);
    Progress progress = new Progress(terminal::say);
    Config config = options.config();
    SiteConfig site = new SiteConfig(config);
    Map<Topic, Duration> lifetimes = RetentionConfig.of(config);
    List<Instant> bounds = period == null ? List.of() : bounds(period, site.times());
    ServerConfig servers = kafka.servers(config);
    KafkaConnection connection = servers.connection();
    List<Repair> repairs = records.repairs(site).repairs();
    BackfillLoader.Input input =
        new BackfillLoader.Input(folders, records.inventoryFiles, records.jobFiles);
    try (BackfillLoader loader =
        new BackfillLoader(
            site.parsing(),
            ParsingDigest.of(config),
            site.policy(),
            input,
            state != null ? state : Folders.data(),
            progress)) {
      servers.topicAdmin(connection).ensure(List.of(Topic.BACKFILL));
      loader.read();
      String run = Ids.digest(loader.digest(), bounds.toString()).substring(0, RUN_LENGTH);
      Rebuild rebuild =
          bounds.isEmpty()
              ? null
              : new Rebuild(run, bounds.get(0), bounds.get(1), loader.clusters(), false);
      if (rebuild != null) {
        save(rebuild, servers);
      }
      kafka.publish(
          config, Topic.INVENTORY, publisher -> loader.inventory().forEach(publisher::nic));
      if (!repairs.isEmpty()) {
        kafka.publish(config, Topic.REPAIRS, publisher -> repairs.forEach(publisher::repair));
      }
      try (BackfillPublisher documents = new BackfillPublisher(connection, run, rebuild)) {
        loader.correlate(documents::job, documents);
        documents.flush();
        report(documents, lifetimes, terminal);
      }
      if (progress.failures() == 0 && progress.setAside() == 0) {
        loader.discard();
        if (rebuild != null) {
          save(new Rebuild(run, rebuild.from(), rebuild.to(), rebuild.clusters(), true), servers);
          terminal.print(
              "Check it with 'fabwatch rebuild', then run 'fabwatch rebuild --switch "
                  + run
                  + "'.");
        }
      }
    }
    terminal.out().flush();
    long left = noWait ? 0 : new SinkBacklog(connection).await(SINK_PATIENCE, progress);
    if (left > 0) {
      terminal.say(
          Words.count(left, "document")
              + " will be stored once the sink role gets to them; is it running?");
    }
    if (progress.failures() > 0) {
      terminal.say(
          Words.count(progress.failures(), "file")
              + " could not be read in full; mend or remove what is named above, and run again");
      return Fabwatch.BAD_INPUT;
    }
    return progress.setAside() == 0 ? Fabwatch.RAN : Fabwatch.FAILED;
  }

  private static List<Instant> bounds(String period, Times times) {
    List<Instant> bounds =
        Stream.of(period.split("\\.\\.", -1)).map(times::read).filter(Objects::nonNull).toList();
    if (bounds.size() != 2 || !bounds.get(0).isBefore(bounds.get(1))) {
      throw new BadInput(
          "--rebuild must be two dates in order, such as 2025-01-01..2025-04-01, not '"
              + period
              + "'");
    }
    Instant now = Instant.now();
    if (bounds.get(1).isAfter(now)) {
      throw new BadInput(
          "--rebuild must end in the past, or the switch would drop what arrives live until then");
    }
    if (!Indices.hasOwnMonth(bounds.get(0), now)) {
      throw new BadInput("--rebuild must start within the last ten years");
    }
    return bounds;
  }

  private static void save(Rebuild rebuild, ServerConfig servers) throws IOException {
    try (ElasticClient elastic = servers.elastic()) {
      new Rebuilds(elastic, servers.indices()).save(rebuild);
    }
  }

  private static void report(
      BackfillPublisher documents, Map<Topic, Duration> lifetimes, Terminal terminal) {
    terminal.print(
        "Published "
            + Words.count(documents.count(Topic.INCIDENTS), "incident")
            + ", "
            + Words.count(documents.count(Topic.EVENTS), "event")
            + ", "
            + Words.count(documents.count(Topic.ROLLUPS), "rollup")
            + " and "
            + Words.count(documents.count(Topic.JOBS), "job")
            + ".");
    lifetimes.forEach(
        (kind, keep) ->
            documents
                .oldest(kind)
                .filter(Instant.now().minus(keep)::isAfter)
                .ifPresent(
                    oldest ->
                        terminal.say(
                            Words.of(kind)
                                + " go back to "
                                + oldest
                                + ", which is past retention."
                                + Words.of(kind)
                                + "; unless that is raised, the sink drops such months "
                                + Words.count(Retention.GRACE.toDays(), "day")
                                + " after their indices were made")));
  }
}
