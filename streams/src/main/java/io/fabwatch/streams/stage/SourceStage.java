package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.state.ExpirySweep;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.assemble.CounterEvents;
import io.fabwatch.ingest.assemble.EventAssembler;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.assemble.NeighbourLines;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.counters.CounterLimits;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterWatch;
import io.fabwatch.ingest.counters.PortHistory;
import io.fabwatch.ingest.counters.SnapshotState;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.LineCounters;
import io.fabwatch.streams.state.ReadingClock;
import io.fabwatch.streams.state.SeenLines;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** By source: matched lines and counters in, enriched events out. */
public final class SourceStage implements Stage<SourceInput>, ParseOutput {
  public static final List<StoreDefinition<?>> STORES =
      List.of(
          StateStores.READING_CLOCK,
          StateStores.SOURCE_CONTEXTS,
          StateStores.SOURCE_WAITS,
          StateStores.HELD_LINES,
          StateStores.OPEN_MESSAGES,
          StateStores.SEEN_LINES,
          StateStores.LINE_COUNTS,
          StateStores.SOURCE_EVENT_LIMITS,
          StateStores.PORT_COUNTERS,
          StateStores.COUNTER_SNAPSHOTS);

  private final BufferedOutput<Routed.FromSourceStage> output;
  private final BufferedOutput<?>.Shuffle<NodeInput> byNode;
  private final BufferedOutput<?>.Shuffle<SourceInput> bySource;
  private final LineCounters counters;
  private final InventoryView view;
  private final ReadingClock clock;

  private final StoredEventLimit eventLimit;
  private final EventAssembler assembler;
  private final CounterEvents portCounters;

  public SourceStage(
      BufferedOutput<Routed.FromSourceStage> output,
      Duration stackTimeout,
      CounterLimits limits,
      LineMatcher matcher,
      CorrelationPolicy policy,
      LineCounters counters,
      InventoryView view) {
    this.view = view;
    this.output = output;
    this.counters = counters;
    bySource = output.shuffle(Routed.BySource::new);
    byNode = output.shuffle(Routed.ByNode::new);

    clock = new ReadingClock(output.table(StateStores.READING_CLOCK), output.now());
    Table<MessageAssembler.SeenMark> marks = output.table(StateStores.SEEN_LINES);
    SeenLines seen =
        new SeenLines(
            marks, output.table(StateStores.LINE_COUNTS), SeenLines.LINES_PER_SOURCE, policy);
    output.beforeCommit(seen::flush);
    eventLimit = new StoredEventLimit(policy, output.table(StateStores.SOURCE_EVENT_LIMITS));
    Table<NeighbourLines.Context> contexts = output.table(StateStores.SOURCE_CONTEXTS);
    assembler =
        new EventAssembler(
            new NeighbourLines(
                contexts,
                output.table(StateStores.SOURCE_WAITS),
                output.table(StateStores.HELD_LINES),
                clock.now()),
            new MessageAssembler(
                output.table(StateStores.OPEN_MESSAGES), marks, seen, stackTimeout, clock.now()));
    ExpirySweep<NeighbourLines.Context> sources = new ExpirySweep<>(contexts, policy.sweepPause());
    output.everySecond(
        wallClock -> {
          Instant now = clock.now();
          sources.step(now, context -> context.touched().plus(policy.retention()).isBefore(now));
          seen.expire(now);
          eventLimit.expire(now);
        });
    portCounters = portCounters(limits, matcher);
  }

  private CounterEvents portCounters(CounterLimits limits, LineMatcher matcher) {
    Table<PortHistory> ports = output.table(StateStores.PORT_COUNTERS);
    Table<SnapshotState> snapshots = output.table(StateStores.COUNTER_SNAPSHOTS);
    Duration pause = CounterWatch.MEMORY.dividedBy(8);
    ExpirySweep<PortHistory> oldPorts = new ExpirySweep<>(ports, pause);
    ExpirySweep<SnapshotState> oldSnapshots = new ExpirySweep<>(snapshots, pause);
    output.everySecond(
        wallClock -> {
          Instant horizon = clock.now().minus(CounterWatch.MEMORY);
          oldPorts.step(clock.now(), port -> port.touched().isBefore(horizon));
          oldSnapshots.step(clock.now(), snapshot -> snapshot.touched().isBefore(horizon));
        });
    return new CounterEvents(ports, snapshots, limits, matcher, this);
  }

  @Override
  public void accept(String key, SourceInput input, Instant wallClock) {
    input.applyTo(this);
  }

  void assemble(MatchedLine line) {
    // The line came some time before the next clock tick, and no wait may end early.
    assembler.accept(line, clock.now().plus(ClockTick.INTERVAL), this);
  }

  void count(CounterLine line) {
    portCounters.accept(line, clock.now());
  }

  @Override
  public void clockTick(ClockTick clockTick) {
    if (clock.accept(clockTick)) {
      assembler.tick(clock.now(), this);
    }
  }

  @Override
  public void readUpTo(Instant watermark) {
    byNode.tick(watermark);
  }

  @Override
  public void relay(ClockTick tick) {
    bySource.tick(tick);
  }

  @Override
  public void event(Event event) {
    // Enriched before the shuffle, because an alias must reach the task of its node.
    Event enriched = view.current(output.context()).enrich(event);
    // Limited here, because only a source's events have an order that a replay repeats.
    boolean stored = eventLimit.admits(enriched.source(), enriched, clock.now());
    byNode.pack(
        stored
            ? new NodeInput.NewEvent(enriched)
            : new NodeInput.CountedEvent(new StoredEventLimit.UnstoredEvent(enriched)));
  }

  @Override
  public void lines(LineOutcome outcome, long count) {
    counters.count(outcome, count);
  }
}
