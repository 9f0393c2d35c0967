package io.fabwatch.core.state;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Removes a table's stale rows a batch at a time, so that no transaction grows with the table. Its
 * place is not stored: after a restart it begins again.
 */
public final class ExpirySweep<V> {
  /** Small, since after a restart every table is swept at once, beside the new lines. */
  static final int BATCH = 100;

  private static final int BATCHES_PER_STEP = 100;

  private final Table<V> table;
  private final Duration pause;
  private String place = "";
  private Instant restsUntil = Instant.MIN;

  /** It rests for {@code pause} after each pass over the table. */
  public ExpirySweep(Table<V> table, Duration pause) {
    this.table = table;
    this.pause = pause;
  }

  /**
   * Returns whether the pass is unfinished. It hurries where most rows are stale, and so keeps up
   * with a flood.
   */
  public boolean step(Instant now, Predicate<V> stale) {
    for (int i = 0; i < BATCHES_PER_STEP && !now.isBefore(restsUntil); i++) {
      List<Map.Entry<String, V>> rows = table.page(place, BATCH);
      List<String> keys =
          rows.stream().filter(row -> stale.test(row.getValue())).map(Map.Entry::getKey).toList();
      keys.forEach(table::remove);
      if (rows.size() < BATCH) {
        place = "";
        restsUntil = now.plus(pause);
        return false;
      }
      place = rows.get(BATCH - 1).getKey();
      if (keys.size() < BATCH / 2) {
        break;
      }
    }
    return !now.isBefore(restsUntil);
  }
}
