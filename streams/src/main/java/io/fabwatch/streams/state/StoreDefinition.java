package io.fabwatch.streams.state;

import io.fabwatch.core.state.Table;
import io.fabwatch.schemas.avro.AvroSerde;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/** A named RocksDB store, which the domain sees as a {@link Table}. */
public record StoreDefinition<V>(String name, Class<V> type, RowOwner owner) {

  public StoreBuilder<KeyValueStore<String, V>> builder() {
    return Stores.keyValueStoreBuilder(
        Stores.persistentKeyValueStore(name),
        Serdes.String(),
        AvroSerde.of(StateSchemas.CODEC, type));
  }

  public Table<V> in(ProcessorContext<?, ?> context) {
    KeyValueStore<String, V> store = context.getStateStore(name);
    return new Table<>() {
      @Override
      public @Nullable V get(String key) {
        return store.get(key);
      }

      @Override
      public void put(String key, V value) {
        store.put(key, value);
      }

      @Override
      public void remove(String key) {
        store.put(key, null);
      }

      @Override
      public void scan(String prefix, BiConsumer<String, V> visitor) {
        try (KeyValueIterator<String, V> entries =
            prefix.isEmpty() ? store.all() : store.prefixScan(prefix, new StringSerializer())) {
          entries.forEachRemaining(entry -> visitor.accept(entry.key, entry.value));
        }
      }

      @Override
      public List<Map.Entry<String, V>> page(String from, int most) {
        List<Map.Entry<String, V>> rows = new ArrayList<>();
        try (KeyValueIterator<String, V> entries = store.range(from, null)) {
          while (rows.size() < most && entries.hasNext()) {
            KeyValue<String, V> entry = entries.next();
            rows.add(Map.entry(entry.key, entry.value));
          }
        }
        return rows;
      }
    };
  }
}
