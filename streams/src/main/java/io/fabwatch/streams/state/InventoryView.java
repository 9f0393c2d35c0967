package io.fabwatch.streams.state;

import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/**
 * The global inventory store as the indexed, immutable {@link Inventories} that the domain reads.
 * One is shared by all threads, and rebuilt when the store has changed.
 */
public final class InventoryView {
  /** Up to this many rows and cables a rebuild is too quick to be worth putting off. */
  private static final int SMALL = 5000;

  private final AtomicLong changes = new AtomicLong();
  private long built = -1;
  private long restsUntilNanos = System.nanoTime();
  private Inventories inventories = new Inventories(List.of());

  public void changed() {
    changes.incrementAndGet();
  }

  /**
   * The same object for as long as nothing changes. A large import takes at most a third of the
   * time.
   */
  public synchronized Inventories current(ProcessorContext<?, ?> task) {
    long wanted = changes.get();
    if (wanted != built && System.nanoTime() - restsUntilNanos >= 0) {
      long started = System.nanoTime();
      List<Nic> rows = StateStores.INVENTORY.in(task).values("");
      inventories = new Inventories(rows);
      built = wanted;
      int size = rows.stream().mapToInt(row -> row.isCabling() ? row.attributes().size() : 1).sum();
      restsUntilNanos = size < SMALL ? started : started + 3 * (System.nanoTime() - started);
    }
    return inventories;
  }

  /**
   * A supplier for one task that calls {@code onChange} when the inventory is not the one it last
   * gave. A global store's update triggers nothing downstream, so stages have to ask.
   */
  public Supplier<Inventories> watch(ProcessorContext<?, ?> task, Runnable onChange) {
    AtomicReference<Inventories> last = new AtomicReference<>();
    return () -> {
      Inventories now = current(task);
      if (!now.equals(last.getAndSet(now))) {
        onChange.run();
      }
      return now;
    };
  }
}
