package io.fabwatch.schemas.topic;

import static java.util.stream.Collectors.groupingBy;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.MetricName;
import org.jspecify.annotations.Nullable;

/** The records that some consumers had yet to read at their last fetch, from their own metrics. */
public final class ConsumerLag {
  /**
   * Listing a client's metrics copies thousands, and the task of each partition asks twice a
   * second. A task that has just moved to another consumer waits longer than this before it asks.
   */
  private static final Duration LIST_KEPT = Duration.ofMillis(1400);

  private record Listing(long nanos, Map<String, Map<String, List<Metric>>> byTopicAndPartition) {}

  private final Supplier<Map<MetricName, ? extends Metric>> metrics;
  private volatile @Nullable Listing listing;

  public ConsumerLag(Supplier<Map<MetricName, ? extends Metric>> metrics) {
    this.metrics = metrics;
  }

  /** Empty before the partition's first fetch. */
  public OptionalLong in(String topic, int partition) {
    return lags(of(topic).getOrDefault(Integer.toString(partition), List.of())).max();
  }

  public void export(String role, Collection<String> topics, MeterRegistry meters) {
    for (String topic : topics) {
      Gauge.builder(
              "fabwatch.consumer.lag",
              () -> of(topic).values().stream().flatMapToLong(ConsumerLag::lags).sum())
          .tags("role", role, "topic", topic)
          .baseUnit("records")
          .description("Records that wait in this process's partitions of a topic")
          .register(meters);
    }
  }

  private Map<String, List<Metric>> of(String topic) {
    Listing known = listing;
    if (known == null || System.nanoTime() - known.nanos() > LIST_KEPT.toNanos()) {
      known =
          new Listing(
              System.nanoTime(),
              metrics.get().values().stream()
                  .filter(metric -> metric.metricName().name().equals("records-lag"))
                  .map(Metric.class::cast)
                  .collect(
                      groupingBy(
                          metric -> tag(metric, "topic"),
                          groupingBy(metric -> tag(metric, "partition")))));
      listing = known;
    }
    return known.byTopicAndPartition().getOrDefault(topic, Map.of());
  }

  private static String tag(Metric metric, String name) {
    return metric.metricName().tags().getOrDefault(name, "");
  }

  private static LongStream lags(List<Metric> metrics) {
    return metrics.stream().mapToLong(metric -> ((Number) metric.metricValue()).longValue());
  }
}
