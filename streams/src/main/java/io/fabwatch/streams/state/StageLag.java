package io.fabwatch.streams.state;

import static java.util.Comparator.comparing;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** The {@link Watermark} of each task that runs in this process, for metrics and readiness. */
public final class StageLag {
  /** {@code readUpTo} is {@link Instant#MIN} until the task has a watermark. */
  public record Task(String stage, int partition, Instant readUpTo) {}

  private final Map<BufferedOutput<?>, Task> tasks = new ConcurrentHashMap<>();

  /** Empty in a process that has no tasks. */
  public Optional<Task> slowest() {
    return tasks.values().stream().min(comparing(Task::readUpTo));
  }

  public void export(String stage, MeterRegistry meters) {
    Gauge.builder("fabwatch.stage.lag", () -> seconds(stage))
        .tag("stage", stage)
        .baseUnit("seconds")
        .description("How far the slowest task of a stage is behind the logs")
        .register(meters);
  }

  /** Returns what takes the task's watermarks, until it closes. */
  public Consumer<Instant> track(String stage, BufferedOutput<?> task) {
    Consumer<Instant> moved = time -> tasks.put(task, new Task(stage, task.partition(), time));
    moved.accept(Instant.MIN);
    task.onClose(() -> tasks.remove(task));
    return moved;
  }

  private double seconds(String stage) {
    Instant now = Instant.now();
    return tasks.values().stream()
        .filter(task -> task.stage().equals(stage))
        .map(Task::readUpTo)
        .mapToDouble(
            time ->
                time.equals(Instant.MIN)
                    ? Double.NaN
                    : Duration.between(time, now).toMillis() / 1000.0)
        .max()
        .orElse(0);
  }
}
