package io.fabwatch.core.state;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * When each key next needs attention, so that a tick need not scan a table. It is not stored: its
 * owner rebuilds it from the table at start.
 */
public final class DueQueue {
  private record Entry(Instant due, String key) {}

  private final Map<String, Entry> byKey = new HashMap<>();
  private final TreeSet<Entry> byTime =
      new TreeSet<>(comparing(Entry::due).thenComparing(Entry::key));

  public void set(String key, Instant due) {
    cancel(key);
    Entry entry = new Entry(due, key);
    byKey.put(key, entry);
    byTime.add(entry);
  }

  public void cancel(String key) {
    Entry entry = byKey.remove(key);
    if (entry != null) {
      byTime.remove(entry);
    }
  }

  /** Removes and returns the keys that are due, the longest due first. */
  public List<String> takeDue(Instant now) {
    return takeDue(now, Integer.MAX_VALUE);
  }

  public List<String> takeDue(Instant now, int most) {
    List<String> keys = new ArrayList<>();
    while (keys.size() < most && !byTime.isEmpty() && !byTime.first().due().isAfter(now)) {
      String key = byTime.first().key();
      cancel(key);
      keys.add(key);
    }
    return keys;
  }
}
