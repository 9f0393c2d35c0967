package io.fabwatch.console.web;

import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.maintenance.Muting;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.query.ActionQueries;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.HeartbeatQueries;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.JobQueries;
import io.fabwatch.sinkelastic.query.KnownClusters;
import io.fabwatch.sinkelastic.query.PartQueries;
import io.fabwatch.sinkelastic.query.StoredInventory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the console reads. */
public record ConsoleQueries(
    IncidentQueries incidents,
    EventQueries events,
    JobQueries jobs,
    StoredInventory inventory,
    DocumentScanner scanner,
    HeartbeatQueries heartbeats,
    ActionQueries actions,
    KnownClusters clusters) {
  public static ConsoleQueries of(ElasticClient elastic, Indices indices) {
    DocumentScanner scanner = new DocumentScanner(elastic, indices);
    StoredInventory inventory = new StoredInventory(scanner);
    return new ConsoleQueries(
        new IncidentQueries(elastic, indices),
        new EventQueries(elastic, indices),
        new JobQueries(elastic, indices),
        inventory,
        scanner,
        new HeartbeatQueries(elastic, indices),
        new ActionQueries(scanner, inventory),
        new KnownClusters(new PartQueries(elastic, indices)));
  }

  /** It remembers each fabric's layout, so a server keeps one. */
  public FabricReader fabrics() {
    return new FabricReader(scanner, inventory, actions);
  }

  public Recorder recorder(Recorder.Destination destination) {
    return new Recorder(actions, inventory, parts(), destination);
  }

  /** How far the pipeline is behind; null before its first heartbeat. */
  public @Nullable Duration lag(Instant now) throws IOException {
    return heartbeats
        .oldest()
        .map(beat -> beat.isAfter(now) ? Duration.ZERO : Duration.between(beat, now))
        .orElse(null);
  }

  StoredHistory history() {
    return new StoredHistory(scanner.elastic(), scanner.indices());
  }

  PartQueries parts() {
    return new PartQueries(scanner.elastic(), scanner.indices());
  }

  Muting muting(Instant now) throws IOException {
    List<Maintenance> windows = scanner.maintenance();
    return windows.isEmpty() ? Muting.NONE : new Muting(windows, inventory.current(), now);
  }
}
