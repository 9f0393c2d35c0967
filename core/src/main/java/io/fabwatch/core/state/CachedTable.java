package io.fabwatch.core.state;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps all the rows of another table on the heap too, for a stage that reads them again and again.
 */
public final class CachedTable<V> implements Table<V> {
  private final Table<V> table;
  private final MemoryTable<V> rows = new MemoryTable<>();

  public CachedTable(Table<V> table) {
    this.table = table;
    table.scan("", rows::put);
  }

  @Override
  public @Nullable V get(String key) {
    return rows.get(key);
  }

  @Override
  public void put(String key, V value) {
    rows.put(key, value);
    table.put(key, value);
  }

  @Override
  public void remove(String key) {
    rows.remove(key);
    table.remove(key);
  }

  @Override
  public void scan(String prefix, BiConsumer<String, V> visitor) {
    rows.scan(prefix, visitor);
  }

  @Override
  public List<Map.Entry<String, V>> page(String from, int most) {
    return rows.page(from, most);
  }
}
