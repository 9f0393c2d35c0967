package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.LocalStack;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Readiness;
import io.fabwatch.app.run.Role;
import io.fabwatch.console.report.IncidentText;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.ingest.ship.ShipLoop;
import io.fabwatch.local.demo.Demo;
import io.fabwatch.local.demo.SimulatedHistory;
import io.fabwatch.local.host.Folders;
import io.fabwatch.schemas.topic.IncidentFeed;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "up",
    description =
        "Run Kafka, Elasticsearch and the pipeline on this machine, and print incidents as they come.")
final class UpCommand implements Callable<Integer> {
  private static final Duration POLL = Duration.ofMillis(250);
  private static final Duration BETWEEN_NOTICES = Duration.ofSeconds(30);

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin RecordOptions records;

  @Option(names = "--demo", description = "Feed a simulated cluster through Kafka.")
  boolean demo;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "Where everything is kept (default: ~/.local/share/fabwatch, or /var/lib/fabwatch for root).")
  @Nullable Path data;

  @Option(names = "--kafka-port", paramLabel = "PORT", description = "Default: 9092.")
  int kafkaPort = 9092;

  @Option(names = "--elastic-port", paramLabel = "PORT", description = "Default: 9200.")
  int elasticPort = 9200;

  @Option(names = "--http-port", paramLabel = "PORT", description = "Default: 8080.")
  @Nullable Integer httpPort;

  @Option(
      names = "--elastic-zip",
      paramLabel = "FILE",
      description = "Elasticsearch's zip, for a network that cannot download it.")
  @Nullable Path elasticZip;

  @Parameters(
      paramLabel = "FILE",
      description = "Logs, folders or quoted globs to ship and follow.")
  List<String> files = List.of();

  @Override
  public Integer call() throws Exception {
    Terminal terminal = Terminal.of(command);
    Config given = options.config();
    LocalStack stack =
        new LocalStack(
            requireNonNullElse(data, Folders.data()).toAbsolutePath().normalize(),
            kafkaPort,
            elasticPort,
            httpPort != null ? httpPort : HttpConfig.of(given).port(),
            elasticZip);
    Config config = stack.apply(given);
    SiteConfig site = new SiteConfig(config);
    Pipeline pipeline = new Pipeline(config, EnumSet.allOf(Role.class));
    List<Nic> nics = RecordOptions.inventory(records.inventoryFiles, site, Terminal.of(command));
    List<Job> jobs = RecordOptions.jobs(records.jobFiles, site);
    List<Repair> repairs = records.repairs(site).repairs();
    ShipLoop shipper =
        new ShipLoop(
            ShipCommand.globs(files, false, terminal),
            stack.data().resolve("shipped.json"),
            site.times(),
            site.fileNames(),
            site.cluster());

    try (Lifecycle lifecycle = Lifecycle.ofProcess()) {
      stack.start(lifecycle, terminal::say);
      Readiness readiness = pipeline.start(lifecycle);
      Publisher publisher = lifecycle.own(new Publisher(pipeline.connection()));
      nics.forEach(publisher::nic);
      jobs.forEach(publisher::job);
      repairs.forEach(publisher::repair);
      publisher.flush();
      IncidentFeed feed = new IncidentFeed(pipeline.connection());
      lifecycle.spawn("incident feed", () -> feed.run(printer(terminal)), thread -> feed.stop());
      if (awaitReady(readiness, lifecycle, terminal)) {
        terminal.say(
            "ready; Ctrl-C stops everything"
                + "\n  Kafka          "
                + pipeline.connection().servers()
                + ", topic "
                + pipeline.connection().name(Topic.LOGS)
                + "\n  Elasticsearch  "
                + config.text(ConfigKey.ELASTIC_URL)
                + "\n  Console        http://"
                + HttpConfig.of(config));
        feed(lifecycle, shipper, publisher, stack.data(), terminal);
      }
      lifecycle.await();
    }
    return Fabwatch.RAN;
  }

  /** Many revisions change nothing that one line shows. */
  private static Consumer<Incident> printer(Terminal terminal) {
    AtomicReference<String> last = new AtomicReference<>();
    return incident -> {
      String line = IncidentText.line(incident);
      if (!incident.cluster().equals(SimulatedHistory.NAME) && !line.equals(last.getAndSet(line))) {
        terminal.print(line);
        terminal.out().flush();
      }
    };
  }

  private void feed(
      Lifecycle lifecycle, ShipLoop shipper, Publisher publisher, Path folder, Terminal terminal) {
    if (!files.isEmpty()) {
      lifecycle.spawn("shipper", () -> shipper.follow(publisher, POLL));
    }
    if (demo) {
      terminal.say(Demo.introduction(elasticPort == 9200 ? "" : " --elastic-port " + elasticPort));
      lifecycle.spawn("demo", () -> Demo.run(publisher, folder));
    }
  }

  private static boolean awaitReady(Readiness readiness, Lifecycle lifecycle, Terminal terminal)
      throws InterruptedException {
    Instant nextNotice = Instant.now().plus(BETWEEN_NOTICES);
    while (!lifecycle.hasEnded()) {
      Optional<String> obstacle = readiness.obstacle(Instant.now());
      if (obstacle.isEmpty()) {
        return true;
      }
      if (Instant.now().isAfter(nextNotice)) {
        terminal.say("still waiting: " + obstacle.get());
        nextNotice = Instant.now().plus(BETWEEN_NOTICES);
      }
      Thread.sleep(POLL.toMillis());
    }
    return false;
  }
}
