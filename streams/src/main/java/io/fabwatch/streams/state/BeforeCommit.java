package io.fabwatch.streams.state;

import java.util.Map;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.processor.internals.ProcessorNode;
import org.apache.kafka.streams.processor.internals.ProcessorRecordContext;
import org.apache.kafka.streams.state.StoreBuilder;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.jspecify.annotations.Nullable;

/**
 * Runs a processor's code inside each transaction, just before it commits, so that what the
 * processor holds back is committed with the offsets that it came from.
 *
 * <p>The Processor API has no such call. Streams makes it only on its own caching stores, so this
 * is an empty one, and the only class that uses Streams' internals.
 */
public final class BeforeCommit implements StateStore, CachedStateStore<Void, Void> {

  public static final String SUFFIX = "-before-commit";

  private final String name;
  private @Nullable Runnable action;
  private boolean open;

  private BeforeCommit(String name) {
    this.name = name;
  }

  /** The store that {@code processor} must be connected to. */
  public static StoreBuilder<BeforeCommit> storeFor(String processor) {
    return new Builder(nameFor(processor));
  }

  /** To be called from {@code init}. {@code work} may forward records and write to stores. */
  static void run(ProcessorContext<?, ?> context, Runnable work) {
    InternalProcessorContext<?, ?> task = (InternalProcessorContext<?, ?>) context;
    ProcessorNode<?, ?, ?, ?> processor = task.currentNode();
    BeforeCommit store = context.getStateStore(nameFor(processor.name()));
    store.action =
        () -> {
          ProcessorNode<?, ?, ?, ?> node = task.currentNode();
          ProcessorRecordContext record = task.recordContext();
          task.setCurrentNode(processor);
          // As in a punctuation, no input record is at hand.
          task.setRecordContext(
              new ProcessorRecordContext(
                  context.currentSystemTimeMs(), -1, -1, null, new RecordHeaders()));
          try {
            work.run();
          } finally {
            task.setRecordContext(record);
            task.setCurrentNode(node);
          }
        };
  }

  private static String nameFor(String processor) {
    return processor + SUFFIX;
  }

  @Override
  public void flushCache() {
    if (action != null) {
      action.run();
    }
  }

  /** The task becomes a standby, which has no processors. */
  @Override
  public void clearCache() {
    action = null;
  }

  @Override
  public boolean setFlushListener(CacheFlushListener<Void, Void> listener, boolean sendOldValues) {
    return false;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void init(StateStoreContext context, StateStore root) {
    context.register(root, (key, value) -> {});
    open = true;
  }

  @Override
  public void close() {
    clearCache();
    open = false;
  }

  @Override
  public boolean persistent() {
    return false;
  }

  @Override
  public boolean isOpen() {
    return open;
  }

  /** There is nothing to cache or to log, whatever is asked for. */
  private record Builder(@Override String name) implements StoreBuilder<BeforeCommit> {
    @Override
    public BeforeCommit build() {
      return new BeforeCommit(name);
    }

    @Override
    public StoreBuilder<BeforeCommit> withCachingEnabled() {
      return this;
    }

    @Override
    public StoreBuilder<BeforeCommit> withCachingDisabled() {
      return this;
    }

    @Override
    public StoreBuilder<BeforeCommit> withLoggingEnabled(Map<String, String> config) {
      return this;
    }

    @Override
    public StoreBuilder<BeforeCommit> withLoggingDisabled() {
      return this;
    }

    @Override
    public Map<String, String> logConfig() {
      return Map.of();
    }

    @Override
    public boolean loggingEnabled() {
      return false;
    }
  }
}
