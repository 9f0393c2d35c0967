package io.fabwatch.core.correlation;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves what the by-node stage holds under an alias to the node's own name, once the inventory
 * tells that the two are one. So a line, a job record and the inventory may come in any order.
 */
public final class NodeMover {
  /** Every place is checked after a restart, and new events must not wait for that. */
  private static final int PLACES_PER_STEP = 50;

  /** Where the moved rows go. Each belongs to whichever task has its new place. */
  public interface Output {
    void movedAllocation(Allocation allocation);

    /** {@code former} takes back what was sent under the alias, if anything was. */
    void movedSummary(EventSummary summary, @Nullable WithdrawnSummary former);

    void movedEvent(JoblessEvents.StoredEvent stored);

    /** An emptied rollup of the alias. */
    void rollup(Rollup rollup);
  }

  private final CorrelationPolicy policy;
  private final NodeCorrelator correlator;
  private final JoblessEvents joblessEvents;
  private final List<Table<?>> tables;
  private final Set<String> arrivals = new LinkedHashSet<>();

  /** The key from which the places are still to be checked; null when all are. */
  private @Nullable String unchecked;

  /** {@code tables} are those of the correlator and of the jobless events. */
  public NodeMover(
      CorrelationPolicy policy,
      NodeCorrelator correlator,
      JoblessEvents joblessEvents,
      List<Table<?>> tables) {
    this.policy = policy;
    this.correlator = correlator;
    this.joblessEvents = joblessEvents;
    this.tables = tables;
  }

  /** Has every place checked again, as is needed when the inventory changes. */
  public void reconsider() {
    unchecked = "";
  }

  /** Has a place checked, since its record may have been addressed by an older inventory. */
  public void arrivedAt(String place) {
    arrivals.add(place);
  }

  public void checkArrivals(Inventories inventories, Output output) {
    arrivals.forEach(place -> check(place, inventories, output));
    arrivals.clear();
  }

  /**
   * Checks the next few of the places that {@link #reconsider} asked for, and returns whether more
   * remain.
   */
  public boolean checkSome(Inventories inventories, Output output) {
    for (int i = 0; i < PLACES_PER_STEP && unchecked != null; i++) {
      String place = firstPlace(unchecked);
      if (place != null) {
        check(place, inventories, output);
      }
      unchecked = place == null ? null : Keys.after(place);
    }
    return unchecked != null;
  }

  private @Nullable String firstPlace(String from) {
    return tables.stream()
        .flatMap(table -> table.page(from, 1).stream().map(Map.Entry::getKey))
        .min(String::compareTo)
        .map(key -> Keys.prefix(key, Keys.SHUFFLED_PARTS))
        .orElse(null);
  }

  private void check(String place, Inventories inventories, Output output) {
    List<String> parts = Keys.values(place);
    String cluster = parts.get(0);
    String name = parts.get(2);
    String node = inventories.of(cluster).node(name);
    if (node.equals(name) || !place.equals(placeOf(cluster, name))) {
      return;
    }
    correlator
        .takeAllocations(place)
        .forEach(allocation -> output.movedAllocation(allocation.at(placeOf(cluster, node))));
    for (NodeCorrelator.NodeSummary each : correlator.takeSummaries(place)) {
      EventSummary old = each.summary();
      Subject sentTo = each.sentTo();
      output.movedSummary(
          old.renamed(inventories.enrich(old.first()), policy),
          sentTo == null ? null : new WithdrawnSummary(cluster, sentTo, old.key()));
      if (sentTo != null) {
        output.rollup(Rollup.empty(Rollup.By.NODE, name, old.first()));
      }
    }
    for (JoblessEvents.StoredEvent stored : joblessEvents.take(place)) {
      Event event = inventories.enrich(stored.event());
      output.movedEvent(new JoblessEvents.StoredEvent(event, stored.job(), stored.arrived()));
    }
  }

  private static String placeOf(String cluster, String node) {
    return new Subject(Subject.Kind.NODE, node).key(cluster);
  }
}
