package io.fabwatch.streams.state;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.ProcessingContext;

/**
 * A task's timers, which slow down while it has nothing to do. Kafka Streams commits a transaction
 * after every punctuation, even one that did nothing, and those are most of what an idle pipeline
 * costs.
 */
public final class TaskTimers {
  static final Duration IDLE_AFTER = Duration.ofSeconds(30);
  static final Duration IDLE_INTERVAL = Duration.ofSeconds(10);

  private record Timer(Duration interval, Consumer<Instant> action) {}

  private final ProcessingContext context;
  private final List<Timer> timers = new ArrayList<>();
  private final List<Cancellable> scheduled = new ArrayList<>();
  private final List<Cancellable> steady = new ArrayList<>();
  private Instant lastWork;
  private boolean worked;
  private boolean idle;

  TaskTimers(ProcessingContext context) {
    this.context = context;
    lastWork = Instant.ofEpochMilli(context.currentSystemTimeMs());
  }

  /** Runs an action at this interval, or every {@link #IDLE_INTERVAL} while the task is idle. */
  public void every(Duration interval, Consumer<Instant> action) {
    Timer timer = new Timer(interval, action);
    timers.add(timer);
    schedule(timer);
  }

  /** Runs an action at this interval, whether or not the task is idle. */
  public void steadily(Duration interval, Consumer<Instant> action) {
    steady.add(inStep(interval, action));
  }

  public boolean isIdle() {
    return idle;
  }

  /** The task is being given a record that is more than a clock tick. */
  public void wake() {
    worked = true;
    if (idle) {
      idle = false;
      cancel(scheduled);
      timers.forEach(this::schedule);
    }
  }

  /** The task must commit anyway, so an idle one's timers can run at no further cost. */
  public void runIfIdle(Instant now) {
    if (idle) {
      runIdle(now);
    }
  }

  /** The task has sent something. That may be during a commit, when no timer can be scheduled. */
  void noteWork() {
    worked = true;
  }

  void close() {
    cancel(scheduled);
    cancel(steady);
  }

  private void schedule(Timer timer) {
    scheduled.add(
        context.schedule(
            timer.interval(),
            PunctuationType.WALL_CLOCK_TIME,
            millis -> runBusy(timer, Instant.ofEpochMilli(millis))));
  }

  private void runBusy(Timer timer, Instant now) {
    timer.action().accept(now);
    if (worked) {
      worked = false;
      lastWork = now;
    } else if (now.isAfter(lastWork.plus(IDLE_AFTER))) {
      idle = true;
      cancel(scheduled);
      scheduled.add(inStep(IDLE_INTERVAL, this::runIdle));
      runIdle(now); // So that each action learns of the pause before it begins.
    }
  }

  private void runIdle(Instant now) {
    timers.forEach(timer -> timer.action().accept(now));
    if (worked) {
      wake();
    }
  }

  /** At whole multiples of the interval, so that all tasks of a thread share one transaction. */
  private Cancellable inStep(Duration interval, Consumer<Instant> action) {
    long step = interval.toMillis();
    return context.schedule(
        Instant.ofEpochMilli((context.currentSystemTimeMs() / step + 1) * step),
        interval,
        PunctuationType.WALL_CLOCK_TIME,
        millis -> action.accept(Instant.ofEpochMilli(millis)));
  }

  private static void cancel(List<Cancellable> timers) {
    timers.forEach(Cancellable::cancel);
    timers.clear();
  }
}
