package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.correlation.NodeMover;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.Table;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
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
public final class NodeStage implements Stage<NodeInput>, NodeCorrelator.Output, NodeMover.Output {
  public static final List<StoreDefinition<?>> STORES =
      List.of(
          StateStores.NODE_SUMMARIES,
          StateStores.NODE_ALLOCATIONS,
          StateStores.JOBLESS_EVENTS,
          StateStores.JOB_EVENT_LIMITS);

  private final BufferedOutput<Routed.FromNodeStage> output;

  private final BufferedOutput<?>.Shuffle<JobInput> byJob;
  private final BufferedOutput<?>.Shuffle<NodeInput> byNode;
  private final NodeCorrelator correlator;
  private final JoblessEvents joblessEvents;
  private final NodeMover mover;
  private final StoredEventLimit eventLimit;
  private final Counter notStored;

  public NodeStage(
      BufferedOutput<Routed.FromNodeStage> output,
      CorrelationPolicy policy,
      MeterRegistry meters,
      InventoryView view) {
    this.output = output;
    byJob = output.shuffle(Routed.ByJob::new);
    byNode = output.shuffle(Routed.ByNode::new);
    Table<JoblessEvents.StoredEvent> storedEvents = output.table(StateStores.JOBLESS_EVENTS);
    joblessEvents = new JoblessEvents(policy, storedEvents);
    eventLimit = new StoredEventLimit(policy, output.table(StateStores.JOB_EVENT_LIMITS));
    notStored =
        Counter.builder("fabwatch.events.not.stored")
            .description("Events beyond correlation.stored-events: counted, but not stored")
            .register(meters);
    Table<NodeCorrelator.NodeSummary> summaries = output.table(StateStores.NODE_SUMMARIES);
    Table<NodeCorrelator.StoredAllocation> allocations = output.table(StateStores.NODE_ALLOCATIONS);
    correlator = new NodeCorrelator(policy, summaries, allocations);
    mover =
        new NodeMover(
            policy, correlator, joblessEvents, List.of(summaries, allocations, storedEvents));
    Supplier<Inventories> inventories = view.watch(output.context(), mover::reconsider);
    output.onTick(now -> mover.checkArrivals(inventories.get(), this));
    output.everySecond(
        now -> {
          if (mover.checkSome(inventories.get(), this)) {
            output.timers().wake();
          }
        });
    output.onTick(now -> correlator.flush(this));
    output.everySecond(correlator::expire);
    output.everySecond(joblessEvents::expire);
    output.everySecond(eventLimit::expire);
  }

  @Override
  public void accept(String key, NodeInput input, Instant now) {
    input.applyTo(this, now);
  }

  void observe(Event read, Instant now) {
    Event event = correlator.observe(read, now);
    mover.arrivedAt(event.place());
    // Each source was limited already. This stops a job that has very many.
    if (eventLimit.admits("", event, now)) {
      joblessEvents.keep(read, event, now);
      publish(event);
    } else {
      notStored.increment();
    }
  }

  void count(Event unstored, Instant now) {
    correlator.observe(unstored, now);
    mover.arrivedAt(unstored.place());
    if (!Placement.is(unstored)) {
      notStored.increment();
    }
  }

  void allocate(Allocation allocation, Instant now) {
    correlator.allocate(allocation, now);
    mover.arrivedAt(allocation.place());
    joblessEvents.review(allocation.place(), correlator::withJob).forEach(this::publish);
  }

  void addMoved(EventSummary moved, Instant now) {
    correlator.add(moved, now);
    mover.arrivedAt(moved.first().place());
  }

  void withdrawMoved(WithdrawnSummary former) {
    // Its successor came just before and goes first, so that no incident loses its evidence.
    correlator.flush(this);
    withdrawal(former);
  }

  void keepMoved(JoblessEvents.StoredEvent moved) {
    Event event = correlator.withJob(moved.event());
    joblessEvents.keep(moved.event(), event, moved.arrived());
    mover.arrivedAt(event.place());
    publish(event);
  }

  private void publish(Event event) {
    output.send(event.id(), new Routed.ToEvents(event));
  }

  @Override
  public void readUpTo(Instant watermark) {
    byJob.tick(watermark);
  }

  @Override
  public void relay(ClockTick tick) {
    byNode.tick(tick);
  }

  @Override
  public void summary(EventSummary summary) {
    byJob.pack(new JobInput.Summary(summary));
  }

  @Override
  public void withdrawal(WithdrawnSummary withdrawal) {
    byJob.pack(new JobInput.Withdrawal(withdrawal));
  }

  @Override
  public void movedAllocation(Allocation moved) {
    byNode.send(new NodeInput.NewAllocation(moved));
  }

  @Override
  public void movedSummary(EventSummary moved, @Nullable WithdrawnSummary former) {
    // The withdrawal must not overtake the summary that it takes back.
    byNode.sendInOrder(moved.first().place(), new NodeInput.MovedSummary(moved));
    if (former != null) {
      byNode.send(moved.first().place(), new NodeInput.MovedWithdrawal(former));
    }
  }

  @Override
  public void movedEvent(JoblessEvents.StoredEvent moved) {
    byNode.send(new NodeInput.MovedEvent(moved));
  }

  @Override
  public void rollup(Rollup rollup) {
    output.send(rollup.id(), new Routed.ToRollups(rollup));
  }
}
