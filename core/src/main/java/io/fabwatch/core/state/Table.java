package io.fabwatch.core.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The state of a stage, sorted by key. The live pipeline keeps it in RocksDB and the commands that
 * read files keep it in memory, so that all run the same stages.
 */
public interface Table<V> {
  @Nullable V get(String key);

  void put(String key, V value);

  void remove(String key);

  /** Visits entries in key order. The visitor must not change the table. */
  void scan(String prefix, BiConsumer<String, V> visitor);

  /** Up to {@code most} entries in key order, starting at {@code from}. */
  List<Map.Entry<String, V>> page(String from, int most);

  default List<V> values(String prefix) {
    List<V> values = new ArrayList<>();
    scan(prefix, (key, value) -> values.add(value));
    return values;
  }

  default void removeIf(String prefix, Predicate<V> condition) {
    List<String> keys = new ArrayList<>();
    scan(
        prefix,
        (key, value) -> {
          if (condition.test(value)) {
            keys.add(key);
          }
        });
    keys.forEach(this::remove);
  }
}
