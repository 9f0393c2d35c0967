package io.fabwatch.core.state;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the rows of another table as objects until {@link #flush}. A row that changes often is then
 * written once, and one that comes and goes is not written at all.
 */
public final class BufferedTable<V> implements Table<V> {
  private static final int MOST_ROWS = 10_000;

  /** {@code stored} is false only if the table below is known to lack the row. */
  private static final class Row<V> {
    final String key;
    @Nullable V value;
    boolean stored = true;
    boolean changed;

    Row(String key) {
      this.key = key;
    }
  }

  private final Table<V> table;
  private final Map<String, Row<V>> rows = new HashMap<>();
  private final List<Row<V>> changes = new ArrayList<>();

  public BufferedTable(Table<V> table) {
    this.table = table;
  }

  @Override
  public @Nullable V get(String key) {
    Row<V> row = rows.get(key);
    if (row == null) {
      row = newRow(key);
      row.value = table.get(key);
      row.stored = row.value != null;
    }
    return row.value;
  }

  @Override
  public void put(String key, V value) {
    change(key, value);
  }

  @Override
  public void remove(String key) {
    change(key, null);
  }

  @Override
  public void scan(String prefix, BiConsumer<String, V> visitor) {
    write();
    table.scan(prefix, visitor);
  }

  @Override
  public List<Map.Entry<String, V>> page(String from, int most) {
    write();
    return table.page(from, most);
  }

  /** Writes all changes, and forgets all rows. */
  public void flush() {
    write();
    rows.clear();
  }

  private void change(String key, @Nullable V value) {
    Row<V> row = rows.get(key);
    row = row != null ? row : newRow(key);
    row.value = value;
    if (!row.changed) {
      row.changed = true;
      changes.add(row);
    }
  }

  private Row<V> newRow(String key) {
    if (rows.size() >= MOST_ROWS) {
      flush();
    }
    Row<V> row = new Row<>(key);
    rows.put(key, row);
    return row;
  }

  private void write() {
    for (Row<V> row : changes) {
      if (row.value != null) {
        table.put(row.key, row.value);
      } else if (row.stored) {
        table.remove(row.key);
      }
      row.stored = row.value != null;
      row.changed = false;
    }
    changes.clear();
  }
}
