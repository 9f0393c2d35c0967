package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.correlation.NodeMover;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.Table;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * By node: events and allocations in; events with their job, summaries and node rollups out. What
 * turns out to lie under an alias goes through the by-node shuffle again.
 */
public final class NodeStage implements Stage, NodeCorrelator.Output, NodeMover.Output {
  public static final List<StoreDefinition<?>> STORES =
      List.of(
          StateStores.TALLIES,
          StateStores.STORED_ALLOCATIONS,
          StateStores.UNCLAIMED,
          StateStores.JOB_EVENT_LIMITS);

  private final BufferedOutput output;

  private final NodeCorrelator tally;
  private final JoblessEvents unclaimed;
  private final NodeMover mover;
  private final StoredEventLimit eventLimit;
  private final Counter notStored;

  public NodeStage(
      BufferedOutput output, CorrelationPolicy policy, MeterRegistry meters, InventoryView view) {
    this.output = output;
    Table<JoblessEvents.StoredEvent> kept = output.table(StateStores.UNCLAIMED);
    unclaimed = new JoblessEvents(policy, kept);
    eventLimit = new StoredEventLimit(policy, output.table(StateStores.JOB_EVENT_LIMITS));
    notStored =
        Counter.builder("fabwatch.events.not.stored")
            .description("Events beyond correlation.stored-events: counted, but not stored")
            .register(meters);
    Table<NodeCorrelator.NodeSummary> tallies = output.table(StateStores.TALLIES);
    Table<NodeCorrelator.StoredAllocation> storedAllocations =
        output.table(StateStores.STORED_ALLOCATIONS);
    tally = new NodeCorrelator(policy, tallies, storedAllocations);
    mover = new NodeMover(policy, tally, unclaimed, List.of(tallies, storedAllocations, kept));
    Supplier<Inventories> inventories = view.watch(output.context(), mover::reconsider);
    output.onTick(now -> mover.step(inventories.get(), this));
    output.onTick(now -> tally.flush(this));
    output.onTick(tally::expire);
    output.onTick(unclaimed::expire);
    output.onTick(eventLimit::expire);
  }

  @Override
  public void accept(String key, Object value, Instant now) {
    if (value instanceof Allocation allocation) {
      tally.allocate(allocation, now);
      mover.arrivedAt(allocation.place());
      unclaimed
          .review(allocation.place(), tally::withJob)
          .forEach(event -> output.send(event.id(), event));
    } else if (value instanceof EventSummary moved) {
      tally.add(moved, now);
      mover.arrivedAt(moved.first().place());
    } else if (value instanceof WithdrawnSummary former) {
      // Its successor came just before and goes first, so that no incident loses its evidence.
      tally.flush(this);
      withdrawal(former);
    } else if (value instanceof JoblessEvents.StoredEvent moved) {
      Event event = tally.withJob(moved.event());
      unclaimed.keep(moved.event(), event, moved.arrived());
      mover.arrivedAt(event.place());
      output.send(event.id(), event);
    } else if (value instanceof StoredEventLimit.UnstoredEvent surplus) {
      tally.observe(surplus.event(), now);
      mover.arrivedAt(surplus.event().place());
      notStored.increment();
    } else {
      Event event = tally.observe((Event) value, now);
      mover.arrivedAt(event.place());
      // Each source was rationed already. This stops a job that has very many.
      if (eventLimit.admits("", event, now)) {
        unclaimed.keep((Event) value, event, now);
        output.send(event.id(), event);
      } else {
        notStored.increment();
      }
    }
  }

  @Override
  public void summary(EventSummary summary) {
    output.shuffle(summary.subjectKey(), summary);
  }

  @Override
  public void withdrawal(WithdrawnSummary withdrawal) {
    output.shuffle(withdrawal.subject().key(withdrawal.cluster()), withdrawal);
  }

  @Override
  public void movedAllocation(Allocation moved) {
    output.send(moved.place(), moved);
  }

  @Override
  public void movedSummary(EventSummary moved, @Nullable WithdrawnSummary former) {
    // The withdrawal must not overtake the summary that it takes back.
    output.sendInOrder(moved.first().place(), moved);
    if (former != null) {
      output.send(moved.first().place(), former);
    }
  }

  @Override
  public void movedEvent(JoblessEvents.StoredEvent moved) {
    output.send(moved.event().place(), moved);
  }

  @Override
  public void rollup(Rollup rollup) {
    output.send(rollup.id(), rollup);
  }
}
