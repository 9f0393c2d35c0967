package io.fabwatch.streams.state;

import io.fabwatch.core.state.BufferedTable;
import io.fabwatch.core.state.Table;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;

/**
 * A processor's way out, to its stores and downstream. Rows and shuffled records are held back
 * until the transaction ends, and then written in bulk.
 *
 * <p>Records are stamped with the wall clock, since the broker refuses timestamps far ahead and
 * retention deletes old ones at once; event time travels in the value.
 */
public final class BufferedOutput {
  private static final Duration TICK = Duration.ofMillis(100);

  private final ProcessorContext<String, Object> context;
  private final int partitions;
  private final Bundle.Packer bundles;
  private final Deque<Runnable> flushes = new ArrayDeque<>();
  private final List<Runnable> closers = new ArrayList<>();

  /** {@code partitions} is the width of the next shuffle. */
  public BufferedOutput(ProcessorContext<String, Object> context, int partitions) {
    this.context = context;
    this.partitions = partitions;
    bundles = new Bundle.Packer(partitions, bundle -> send("", bundle));
    flushes.add(bundles::flush);
    onTick(now -> bundles.flush()); // A site may commit less often than we do.
    BeforeCommit.run(context, () -> flushes.forEach(Runnable::run));
  }

  public ProcessorContext<?, ?> context() {
    return context;
  }

  public int partition() {
    return context.taskId().partition();
  }

  public Instant now() {
    return Instant.ofEpochMilli(context.currentSystemTimeMs());
  }

  public <V> Table<V> table(StoreDefinition<V> store) {
    BufferedTable<V> table = new BufferedTable<>(store.in(context));
    beforeCommit(table::flush);
    return table;
  }

  /** The last comes first, since it may write to a table that was opened before it. */
  public void beforeCommit(Runnable flush) {
    flushes.push(flush);
  }

  /** For the next stage, which will not be told the key. */
  public void shuffle(String key, Object value) {
    bundles.add(key, value);
  }

  /** For a record that must not overtake those that were shuffled before it. */
  public void sendInOrder(String key, Object value) {
    bundles.flush();
    send(key, value);
  }

  /** Passes a watermark to one task of the next stage. */
  public void clockTick(int to, Instant watermark) {
    sendInOrder("", new ClockTick(partition(), to, now(), watermark));
  }

  public void clockTickAll(Instant watermark) {
    IntStream.range(0, partitions).forEach(to -> clockTick(to, watermark));
  }

  public void send(String key, Object value) {
    send(key, value, now());
  }

  /** For documents: the sink uses the timestamp as their version. */
  public void send(String key, Object value, Instant revision) {
    context.forward(new Record<>(key, value, revision.toEpochMilli()));
  }

  public void every(Duration interval, Consumer<Instant> action) {
    Cancellable timer =
        context.schedule(
            interval,
            PunctuationType.WALL_CLOCK_TIME,
            millis -> action.accept(Instant.ofEpochMilli(millis)));
    onClose(timer::cancel);
  }

  public void onClose(Runnable action) {
    closers.add(action);
  }

  public void onTick(Consumer<Instant> action) {
    every(TICK, action);
  }

  /**
   * Streams keeps a task's timers when it revives the task after an aborted transaction. They would
   * run the old processor, on rows that were never committed.
   */
  public void close() {
    closers.forEach(Runnable::run);
  }
}
