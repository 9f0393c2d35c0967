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
import java.util.function.Function;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a processor writes, to its stores and downstream. Rows and shuffled records are held back
 * until the transaction ends, and then written in bulk. That relies on {@link BeforeCommit}, so
 * nothing is held back until Streams has been seen to call it.
 *
 * <p>Records are stamped with the wall clock, since the broker refuses timestamps far ahead and
 * retention deletes old ones at once; event time travels in the value.
 *
 * @param <O> the sealed type of all that the processor sends
 */
public final class BufferedOutput<O> {
  private static final Logger LOG = LoggerFactory.getLogger(BufferedOutput.class);
  private static final Duration TICK = Duration.ofMillis(100);
  private static final Duration FIRST_COMMIT = Duration.ofMinutes(2);

  private final ProcessorContext<String, O> context;
  private final int partitions;
  private final TaskTimers timers;
  private final List<Bundle.Packer> packers = new ArrayList<>();
  private final Deque<Runnable> flushes = new ArrayDeque<>();
  private final List<Runnable> closers = new ArrayList<>();
  private boolean calledBeforeCommit;
  private Instant callOverdue;

  /** {@code partitions} is the width of the next shuffle. */
  public BufferedOutput(ProcessorContext<String, O> context, int partitions) {
    this.context = context;
    this.partitions = partitions;
    timers = new TaskTimers(context);
    onClose(timers::close);
    flushes.add(this::flushBundles);
    onTick(now -> flushBundles()); // A site may commit less often than we do.
    callOverdue = now().plus(FIRST_COMMIT);
    BeforeCommit.run(
        context,
        () -> {
          calledBeforeCommit = true;
          flushes.forEach(Runnable::run);
        });
  }

  /** To be called after each record. Timers do so themselves. */
  public void afterWork() {
    if (calledBeforeCommit) {
      return;
    }
    flushes.forEach(Runnable::run);
    context.commit();
    if (now().isAfter(callOverdue)) {
      callOverdue = Instant.MAX;
      LOG.error(
          "this Kafka Streams does not tell task {} of its commits, so the task writes each record by itself, which is slow",
          context.taskId());
    }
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

  /** {@code route} names the shuffle, and must be one of this processor's outputs. */
  public <I extends StageInput> Shuffle<I> shuffle(Function<Shuffled<I>, O> route) {
    return new Shuffle<>(route);
  }

  public void send(String key, O value) {
    send(key, value, now());
  }

  /** For documents: the sink uses the timestamp as their version. */
  public void send(String key, O value, Instant revision) {
    timers.noteWork();
    forward(key, value, revision);
  }

  /** For news of the time alone, which does not keep the task from going idle. */
  public void sendTime(String key, O value) {
    forward(key, value, now());
  }

  private void forward(String key, O value, Instant time) {
    context.forward(new Record<>(key, value, time.toEpochMilli()));
  }

  public TaskTimers timers() {
    return timers;
  }

  public void onClose(Runnable action) {
    closers.add(action);
  }

  public void onTick(Consumer<Instant> action) {
    timers.every(TICK, action.andThen(now -> afterWork()));
  }

  /**
   * For work that can wait. Streams puts timers before records, so it would read almost nothing if
   * such work filled each tick.
   */
  public void everySecond(Consumer<Instant> action) {
    timers.every(Duration.ofSeconds(1), action.andThen(now -> afterWork()));
  }

  /**
   * Streams keeps a task's timers when it revives the task after an aborted transaction. They would
   * run the old processor, on rows that were never committed.
   */
  public void close() {
    closers.forEach(Runnable::run);
  }

  private void flushBundles() {
    packers.forEach(Bundle.Packer::flush);
  }

  /** Writes to the shuffle that leads to one stage. */
  public final class Shuffle<I extends StageInput> {
    private final Function<Shuffled<I>, O> route;
    private final Bundle.Packer packer;

    private Shuffle(Function<Shuffled<I>, O> route) {
      this.route = route;
      packer = new Bundle.Packer(partitions, bundle -> write("", new Shuffled.Bundled<>(bundle)));
      packers.add(packer);
    }

    /** Adds it to a bundle. The stage will not be told the key. */
    public void pack(I input) {
      timers.noteWork();
      packer.add(input.key(), input.value());
    }

    /** Sends it at once, as a record of its own. */
    public void send(I input) {
      send(input.key(), input);
    }

    public void send(String key, I input) {
      write(key, new Shuffled.Single<>(input));
    }

    /** For an input that must not overtake those that were packed before it, for any stage. */
    public void sendInOrder(String key, I input) {
      flushBundles();
      send(key, input);
    }

    public void tick(ClockTick tick) {
      flushBundles();
      sendTime("", route.apply(new Shuffled.Tick<>(tick)));
    }

    /** Passes this task's watermark to the stage's relay. */
    public void tick(Instant watermark) {
      tick(new ClockTick(partition(), TickRelay.TASK, now(), watermark));
    }

    private void write(String key, Shuffled<I> value) {
      BufferedOutput.this.send(key, route.apply(value));
    }
  }
}
