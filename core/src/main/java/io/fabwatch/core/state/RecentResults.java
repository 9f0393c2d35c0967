package io.fabwatch.core.state;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Remembers a pure function's latest answers, in a fixed number of slots and with no lock. Safe for
 * many threads, if keys and answers are immutable.
 */
public final class RecentResults<K, V> {
  private record Answer<K, V>(K key, V value) {}

  private final AtomicReferenceArray<Answer<K, V>> slots;
  private final Function<K, V> function;
  private final Predicate<V> worthKeeping;

  /** {@code slots} is a power of two. */
  public RecentResults(int slots, Function<K, V> function) {
    this(slots, function, answer -> true);
  }

  /** Only the answers that are {@code worthKeeping} displace others. */
  public RecentResults(int slots, Function<K, V> function, Predicate<V> worthKeeping) {
    this.worthKeeping = worthKeeping;
    this.slots = new AtomicReferenceArray<>(slots);
    this.function = function;
  }

  public V get(K key) {
    int hash = key.hashCode();
    int slot = (hash ^ hash >>> 16) & (slots.length() - 1);
    Answer<K, V> answer = slots.getAcquire(slot);
    if (answer == null || !answer.key().equals(key)) {
      answer = new Answer<>(key, function.apply(key));
      if (worthKeeping.test(answer.value())) {
        slots.setRelease(slot, answer);
      }
    }
    return answer.value();
  }
}
