package io.fabwatch.core.state;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A table on the heap. */
public final class MemoryTable<V> implements Table<V> {
  private final NavigableMap<String, V> entries = new TreeMap<>();

  public int size() {
    return entries.size();
  }

  @Override
  public @Nullable V get(String key) {
    return entries.get(key);
  }

  @Override
  public void put(String key, V value) {
    entries.put(key, value);
  }

  @Override
  public void remove(String key) {
    entries.remove(key);
  }

  @Override
  public void scan(String prefix, BiConsumer<String, V> visitor) {
    entries.subMap(prefix, prefix + Character.MAX_VALUE).forEach(visitor);
  }

  @Override
  public List<Map.Entry<String, V>> page(String from, int most) {
    return entries.tailMap(from).entrySet().stream().limit(most).map(Map.Entry::copyOf).toList();
  }
}
