package io.fabwatch.core.state;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/**
 * Remembers a pure function's latest answers, in a fixed number of slots and with no lock. Safe for
 * many threads, if keys and answers are immutable.
 */
public final class RecentResults<K, V> {
  private record Answer<K, V>(K key, V value) {}

  private final AtomicReferenceArray<Answer<K, V>> slots;
  private final Function<K, V> function;

  /** {@code slots} is a power of two. */
  public RecentResults(int slots, Function<K, V> function) {
    this.slots = new AtomicReferenceArray<>(slots);
    this.function = function;
  }

  public V get(K key) {
    int hash = key.hashCode();
    int slot = (hash ^ hash >>> 16) & (slots.length() - 1);
    Answer<K, V> answer = slots.getAcquire(slot);
    if (answer == null || !answer.key().equals(key)) {
      answer = new Answer<>(key, function.apply(key));
      slots.setRelease(slot, answer);
    }
    return answer.value();
  }
}
