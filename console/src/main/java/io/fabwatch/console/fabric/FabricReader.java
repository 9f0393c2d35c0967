package io.fabwatch.console.fabric;

import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.status.FabricLayout;
import io.fabwatch.core.status.OpenFaults;
import io.fabwatch.core.status.RunningJobs;
import io.fabwatch.sinkelastic.query.ActionQueries;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.FabricQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.fabwatch.sinkelastic.query.StoredInventory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the state of each cluster's fabric from the store. */
public final class FabricReader {
  /** Laying out a large fabric takes a second, and a page that is open asks every five. */
  private record Cached(Inventory inventory, Instant made, FabricLayout layout) {
    boolean holds(Inventory current, Instant now) {
      return inventory.equals(current) && now.isBefore(made.plus(Duration.ofMinutes(5)));
    }
  }

  private final FabricQueries queries;
  private final StoredInventory inventory;
  private final ActionQueries actions;
  private final Map<String, Cached> layouts = new HashMap<>();

  public FabricReader(DocumentScanner scanner, StoredInventory inventory, ActionQueries actions) {
    this.queries = new FabricQueries(scanner);
    this.inventory = inventory;
    this.actions = actions;
  }

  public FabricQueries queries() {
    return queries;
  }

  /** One for each cluster that has an inventory or a fault; only {@code cluster} if it is given. */
  public List<ClusterFabric> read(@Nullable String cluster, Instant now) throws IOException {
    Inventories inventories = inventory.current();
    Trails trails = actions.trails();
    Map<String, List<Incident>> open =
        queries.openFaults(cluster).stream()
            // Resolving an incident stops its page, but does not bring a link up.
            .filter(
                fault -> !fault.down().isEmpty() || trails.of(fault).resolutionOf(fault).isEmpty())
            .map(fault -> fault.down().isEmpty() ? trails.of(fault).corrected(fault) : fault)
            .collect(groupingBy(Incident::cluster));
    Map<String, List<Job>> running =
        queries.runningJobs(cluster, now).stream().collect(groupingBy(Job::cluster));
    List<Maintenance> windows =
        queries.scanner().maintenance().stream().filter(window -> window.isOpenAt(now)).toList();
    Stream<String> names =
        cluster != null
            ? Stream.of(cluster)
            : Stream.concat(inventories.clusters().stream(), open.keySet().stream())
                .distinct()
                .sorted();
    return names
        .map(
            name -> {
              Inventory own = inventories.of(name);
              return new ClusterFabric(
                  name,
                  own,
                  inventories.clusters().contains(name)
                      ? layout(name, own, now)
                      : new FabricLayout(own, now),
                  new OpenFaults(open.getOrDefault(name, List.of()), own.cabling()),
                  new RunningJobs(running.getOrDefault(name, List.of()), own, now),
                  windows.stream().filter(window -> window.isFor(name)).toList());
            })
        .toList();
  }

  /** The first cluster whose inventory has a switch of this name. */
  public Optional<String> clusterWithSwitch(String name, Instant now) throws IOException {
    Inventories inventories = inventory.current();
    return inventories.clusters().stream()
        .filter(
            cluster -> {
              Inventory own = inventories.of(cluster);
              return own.cabling().isSwitch(name)
                  || layout(cluster, own, now).find(name).isPresent();
            })
        .findFirst();
  }

  /**
   * The first cluster that has a switch or a node {@code owner}, or else that last suspected {@code
   * part}.
   */
  public Optional<String> clusterOf(String owner, String part, Instant now) throws IOException {
    Inventories inventories = inventory.current();
    Optional<String> known =
        clusterWithSwitch(owner, now)
            .or(() -> Optional.ofNullable(Hosts.canonical(owner)).flatMap(inventories::clusterOf));
    return known.isPresent()
        ? known
        : queries.ofSwitch(SearchFilter.ANY, part, 1).items().stream()
            .map(Incident::cluster)
            .findFirst();
  }

  private synchronized FabricLayout layout(String cluster, Inventory own, Instant now) {
    Cached cached = layouts.get(cluster);
    if (cached == null || !cached.holds(own, now)) {
      cached = new Cached(own, now, new FabricLayout(own, now));
      layouts.put(cluster, cached);
    }
    return cached.layout();
  }
}
