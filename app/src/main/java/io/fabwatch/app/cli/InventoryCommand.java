package io.fabwatch.app.cli;

import static java.time.temporal.ChronoUnit.SECONDS;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.inventory.InventoryCsv;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.topic.Topic;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "inventory",
    description = "Publish inventory. Rows of other sources and periods are kept.",
    subcommands = CollectCommand.class)
final class InventoryCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin KafkaOptions kafka;

  @Option(
      names = "--valid-from",
      paramLabel = "DATE|now",
      description = "Start of the rows that have no date of their own (default: always).")
  @Nullable String validFrom;

  @Option(names = "--dry-run", description = "Print the rows as CSV, and publish nothing.")
  boolean dryRun;

  // Optional to picocli, which would otherwise ask 'collect' for one too.
  @Parameters(
      paramLabel = "FILE",
      description =
          "CSV, JSON, HSM's JSON, topology.conf, scontrol show node, or pdsh or clush output of"
              + " cxi_stat, ibv_devinfo, ibstat, ofed_info -s or collect; - is standard input.")
  List<String> files = List.of();

  @Override
  public Integer call() {
    if (files.isEmpty()) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "Missing required parameter: 'FILE'");
    }
    Config config = options.config();
    SiteConfig site = new SiteConfig(config);
    Instant start = start(site.times());
    String all = String.join(", ", files);
    List<Nic> nics =
        HeapGuard.reading(all, () -> dated(RecordOptions.inventory(files, site), start));
    Terminal terminal = Terminal.of(command);
    if (dryRun) {
      terminal.print(HeapGuard.reading(all, () -> InventoryCsv.write(nics)));
      return Fabwatch.RAN;
    }
    kafka.publish(config, Topic.INVENTORY, publisher -> nics.forEach(publisher::nic));
    terminal.print(
        "Published "
            + Words.count(nics.size(), "row")
            + " for "
            + Words.count(
                nics.stream().filter(nic -> !nic.isCabling()).map(Nic::node).distinct().count(),
                "node")
            + ".");
    return Fabwatch.RAN;
  }

  private @Nullable Instant start(Times times) {
    if (validFrom == null) {
      return null;
    }
    Instant start =
        validFrom.equalsIgnoreCase("now")
            ? Instant.now().truncatedTo(SECONDS)
            : times.read(validFrom);
    if (start == null) {
      throw new BadInput(
          "--valid-from is '"
              + validFrom
              + "'; write now, or a date from 2000 on as 2025-03-04 or 2025-03-04T05:06:07Z");
    }
    return start;
  }

  /** As on the topic, a later row replaces an earlier one of the same key. */
  private static List<Nic> dated(List<Nic> nics, @Nullable Instant start) {
    Map<String, Nic> byKey = new LinkedHashMap<>();
    for (Nic nic : nics) {
      Nic dated =
          new Nic(
              nic.cluster(),
              nic.node(),
              nic.source(),
              nic.device(),
              nic.ordinal(),
              nic.validFrom() == null ? start : nic.validFrom(),
              nic.attributes());
      byKey.put(dated.key(), dated);
    }
    return List.copyOf(byKey.values());
  }
}
