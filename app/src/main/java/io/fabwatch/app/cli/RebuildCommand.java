package io.fabwatch.app.cli;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.backfill.load.Progress;
import io.fabwatch.backfill.load.SinkBacklog;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.admin.Rebuilds;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Rebuild;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rebuild",
    description = "Show what 'backfill --rebuild' has loaded, and switch to it or discard it.")
final class RebuildCommand implements Callable<Integer> {
  private static final Duration SINK_PATIENCE = Duration.ofSeconds(30);

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;

  @Option(
      names = "--switch",
      paramLabel = "NAME",
      description = "Replace its period's history. This cannot be undone.")
  @Nullable String switchTo;

  @Option(names = "--discard", paramLabel = "NAME", description = "Drop its indices.")
  @Nullable String discard;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (switchTo != null && discard != null) {
      throw new BadInput("give either --switch or --discard");
    }
    Terminal terminal = Terminal.of(command);
    ServerConfig servers = kafka.servers(options.config());
    try (ElasticClient elastic = servers.elastic()) {
      Rebuilds rebuilds = new Rebuilds(elastic, servers.indices());
      if (switchTo != null) {
        Rebuild rebuild = find(rebuilds, switchTo);
        if (!rebuild.complete()) {
          throw new BadInput(
              "the backfill of "
                  + switchTo
                  + " did not end, or could not read every file; run it again");
        }
        awaitSink(servers, terminal);
        rebuilds.switchTo(rebuild, terminal::say);
        terminal.print("Switched to " + switchTo + ".");
      } else if (discard != null) {
        Rebuild rebuild = find(rebuilds, discard);
        awaitSink(servers, terminal);
        rebuilds.discard(rebuild);
        terminal.print("Discarded " + discard + ".");
      } else {
        list(rebuilds, terminal);
      }
    }
    return Fabwatch.RAN;
  }

  private static void list(Rebuilds rebuilds, Terminal terminal) throws IOException {
    List<Rebuild> all = rebuilds.list();
    if (all.isEmpty()) {
      terminal.print("No rebuild is waiting.");
    }
    for (Rebuild rebuild : all) {
      terminal.print(
          rebuild.name()
              + ": "
              + String.join(", ", rebuild.clusters())
              + " from "
              + rebuild.from()
              + " to "
              + rebuild.to()
              + (rebuild.complete() ? "" : " (incomplete)"));
      for (Topic kind : Rebuild.KINDS) {
        Rebuilds.Counts counts = rebuilds.counts(rebuild, kind);
        terminal.print(
            String.format(
                Locale.ROOT,
                "  %-9s %,12d now %,12d in %s",
                Words.of(kind),
                counts.current(),
                counts.rebuilt(),
                rebuilds.pattern(rebuild, kind)));
      }
    }
  }

  private static Rebuild find(Rebuilds rebuilds, String name) throws IOException {
    return rebuilds.list().stream()
        .filter(rebuild -> rebuild.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new BadInput(
                    "no rebuild '" + name + "' is waiting; 'fabwatch rebuild' lists them"));
  }

  private static void awaitSink(ServerConfig servers, Terminal terminal)
      throws IOException, InterruptedException {
    long left =
        new SinkBacklog(servers.connection()).await(SINK_PATIENCE, new Progress(terminal::say));
    if (left > 0) {
      throw new IOException(
          "the sink has still to store " + Words.count(left, "document") + "; is it running?");
    }
  }
}
