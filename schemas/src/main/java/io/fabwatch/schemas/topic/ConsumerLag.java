package io.fabwatch.schemas.topic;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.apache.kafka.common.Metric;
import org.apache.kafka.common.MetricName;

/** The records that some consumers had yet to read at their last fetch, from their own metrics. */
public record ConsumerLag(Supplier<Map<MetricName, ? extends Metric>> metrics) {
  /** Empty before the partition's first fetch. */
  public OptionalLong in(String topic, int partition) {
    return lags(topic, Integer.toString(partition)::equals).max();
  }

  public void export(String role, Collection<String> topics, MeterRegistry meters) {
    for (String topic : topics) {
      Gauge.builder("fabwatch.consumer.lag", () -> lags(topic, partition -> true).sum())
          .tags("role", role, "topic", topic)
          .baseUnit("records")
          .description("Records that wait in this process's partitions of a topic")
          .register(meters);
    }
  }

  private LongStream lags(String topic, Predicate<String> partition) {
    return metrics.get().values().stream()
        .filter(metric -> metric.metricName().name().equals("records-lag"))
        .filter(metric -> topic.equals(metric.metricName().tags().get("topic")))
        .filter(metric -> partition.test(metric.metricName().tags().getOrDefault("partition", "")))
        .mapToLong(metric -> ((Number) metric.metricValue()).longValue());
  }
}
