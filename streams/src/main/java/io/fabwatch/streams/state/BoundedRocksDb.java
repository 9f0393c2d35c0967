package io.fabwatch.streams.state;

import java.util.Map;
import org.apache.kafka.streams.state.RocksDBConfigSetter;
import org.jspecify.annotations.Nullable;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.Cache;
import org.rocksdb.LRUCache;
import org.rocksdb.Options;
import org.rocksdb.WriteBufferManager;

/** Makes all stores of the process share one budget; by default each takes about 100 MB. */
public final class BoundedRocksDb implements RocksDBConfigSetter {
  public static final String MEGABYTES = "fabwatch.rocksdb.megabytes";

  private static final long MEMTABLE_BYTES = 4L << 20;
  private static final long ARENA_BLOCK_BYTES = 32L << 10;
  private static final long MANIFEST_BYTES = 1L << 20;

  private record Budget(Cache cache, WriteBufferManager writeBuffers) {}

  private static @Nullable Budget budget;

  @Override
  public void setConfig(String store, Options options, Map<String, Object> settings) {
    Budget shared = budget(Long.parseLong(String.valueOf(settings.get(MEGABYTES))) << 20);
    BlockBasedTableConfig table = (BlockBasedTableConfig) options.tableFormatConfig();
    options.setTableFormatConfig(
        table.setBlockCache(shared.cache()).setCacheIndexAndFilterBlocks(true));
    options.setWriteBufferManager(shared.writeBuffers());
    options.setWriteBufferSize(MEMTABLE_BYTES);
    // A write buffer takes a whole block for its first row, and there are dozens of buffers.
    options.setArenaBlockSize(ARENA_BLOCK_BYTES);
    // Each flush adds to a store's manifest, which by default starts afresh only at a gigabyte.
    options.setMaxManifestFileSize(MANIFEST_BYTES);
  }

  /** What all stores now hold in memory: blocks, indexes, filters and write buffers. */
  public static synchronized long usedBytes() {
    return budget == null ? 0 : budget.cache().getUsage();
  }

  /** The budget outlives any one store. */
  @Override
  public void close(String store, Options options) {}

  private static synchronized Budget budget(long bytes) {
    if (budget == null) {
      Cache cache = new LRUCache(bytes);
      budget = new Budget(cache, new WriteBufferManager(bytes / 2, cache));
    }
    return budget;
  }
}
