package io.fabwatch.topology;

import static java.util.Objects.requireNonNull;

import io.fabwatch.health.Heartbeat;
import java.time.Instant;
import java.util.function.Function;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.jspecify.annotations.Nullable;

/**
 * A stateful stage between two shuffles. Each passes heartbeats on, and keeps its logic elsewhere.
 */
interface Stage {
  void accept(String key, Object value, Instant now);

  /** A processor that builds its stage once the task's stores are restored. */
  static Processor<String, Object, String, Object> processor(
      int partitions, Function<Outlet, Stage> factory) {
    return new Processor<>() {
      private @Nullable Outlet outlet;
      private @Nullable Stage stage;

      @Override
      public void init(ProcessorContext<String, Object> context) {
        outlet = new Outlet(context, partitions);
        stage = factory.apply(outlet);
      }

      @Override
      public void process(Record<String, Object> record) {
        Instant now = requireNonNull(outlet).now();
        Stage own = requireNonNull(stage);
        if (record.value() instanceof Heartbeat) {
          outlet.sendInOrder(record.key(), record.value());
        } else if (record.value() instanceof Bundle bundle) {
          bundle.forEach(value -> own.accept(record.key(), value, now));
        } else {
          own.accept(record.key(), record.value(), now);
        }
      }

      @Override
      public void close() {
        if (outlet != null) {
          outlet.close();
        }
      }
    };
  }
}
