package io.fabwatch.app.cli;

import static java.time.temporal.ChronoUnit.SECONDS;
import static java.util.stream.Collectors.partitioningBy;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.inventory.SwitchCables;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.inventory.InventoryChanges;
import io.fabwatch.ingest.inventory.InventoryCsv;
import io.fabwatch.ingest.inventory.InventoryImport;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Instant;
import java.util.HashMap;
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

  @Option(
      names = "--changes",
      description =
          "Read what is stored, list the cables that differ, and publish only the rows that do.")
  boolean changes;

  // Optional to picocli, which would otherwise ask 'collect' for one too.
  @Parameters(
      paramLabel = "FILE",
      description =
          "CSV, JSON, HSM's JSON, topology.conf or .yaml, scontrol show node, ibnetdiscover, iblinkinfo, ibdiagnet's db_csv, Slingshot's point-to-point CSV, or pdsh or clush output of"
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
    Terminal terminal = Terminal.of(command);
    List<Nic> read = HeapGuard.reading(all, () -> read(site, terminal, start));
    List<Nic> nics = changes ? changed(read, kafka.servers(config), terminal) : read;
    if (dryRun) {
      terminal.print(HeapGuard.reading(all, () -> InventoryCsv.write(nics)));
      return Fabwatch.RAN;
    }
    kafka.publish(config, Topic.INVENTORY, publisher -> nics.forEach(publisher::nic));
    terminal.print(published(nics));
    if (nics.stream().anyMatch(nic -> nic.isCabling() && nic.validFrom() == null)) {
      terminal.say("these cables apply to all of the past; after recabling, add --valid-from now");
    }
    return Fabwatch.RAN;
  }

  private List<Nic> read(SiteConfig site, Terminal terminal, @Nullable Instant start) {
    InventoryImport imported = RecordOptions.imported(files, site, terminal);
    imported.noteUntraceableRails();
    return dated(imported.rows(), start);
  }

  private static List<Nic> changed(List<Nic> nics, ServerConfig servers, Terminal terminal) {
    KafkaConnection connection = servers.connection();
    servers.topicAdmin(connection).ensure(List.of(Topic.INVENTORY));
    InventoryChanges differences =
        new InventoryChanges(TopicReader.latest(connection, Topic.INVENTORY, Nic.class), nics);
    differences.cables(Instant.MAX).forEach(terminal::say);
    return differences.rows();
  }

  private static String published(List<Nic> nics) {
    Map<Boolean, List<Nic>> cabling = nics.stream().collect(partitioningBy(Nic::isCabling));
    List<Nic> ofNodes = cabling.getOrDefault(false, List.of());
    long switches =
        cabling.getOrDefault(true, List.of()).stream().map(Nic::device).distinct().count();
    return "Published "
        + Words.count(ofNodes.size(), "row")
        + " for "
        + Words.count(ofNodes.stream().map(Nic::node).distinct().count(), "node")
        + (switches == 0 ? "." : ", and the cables of " + Words.count(switches, "switch") + ".");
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
    String now = Long.toString(Instant.now().toEpochMilli());
    Map<String, Nic> byKey = new LinkedHashMap<>();
    for (Nic nic : nics) {
      Map<String, String> attributes = nic.attributes();
      if (nic.isCabling()) {
        attributes = new HashMap<>(attributes);
        attributes.put(SwitchCables.IMPORTED, now);
      }
      Nic dated = nic.with(nic.validFrom() == null ? start : nic.validFrom(), attributes);
      byKey.put(dated.key(), dated);
    }
    return List.copyOf(byKey.values());
  }
}
