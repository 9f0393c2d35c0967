package io.fabwatch.streams.topology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Thresholds;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.state.BoundedRocksDb;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rocksdb.BlockBasedTableConfig;
import org.rocksdb.Options;
import org.rocksdb.RocksDB;
import org.rocksdb.WriteOptions;

class BoundsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final int STORED = 10;

  @TempDir Path state;

  @Test
  void aFloodIsCountedExactlyButOnlyItsFirstAndItsNewEventsAreStored() {
    try (var live = start()) {
      IntStream.range(0, 50).forEach(rank -> ship(live, "7", "out", rank, "n1", "CANCELED", TIME));
      ship(live, "7", "out", 50, "n2", "CANCELED", TIME);
      ship(live, "7", "out", 51, "n1", "UNDELIVERABLE", TIME);
      ship(live, "8", "other", 52, "n3", "CANCELED", TIME);
      ship(live, "7", "out", 53, "n1", "CANCELED", TIME.plusSeconds(3600));

      assertThat(live.read(Topic.EVENTS, Event.class))
          .extracting(record -> record.value.rank())
          .containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 50, 51, 52, 53);
      assertThat(live.meters.counter("fabwatch.events.not.stored").count()).isEqualTo(39);
      assertThat(live.incidents())
          .extracting(Incident::rankCount)
          .containsExactlyInAnyOrder(52, 1, 1);
      var counts = new HashMap<String, Long>();
      live.read(Topic.ROLLUPS, Rollup.class)
          .forEach(record -> counts.put(record.key, record.value.count()));
      assertThat(counts.values().stream().mapToLong(count -> count).sum()).isEqualTo(2 * 54);
    }
  }

  @Test
  void aFileForEachRankIsNoWayAroundTheLimit() {
    try (var live = start()) {
      IntStream.range(0, 50)
          .forEach(rank -> ship(live, "7", "rank" + rank, rank, "n1", "CANCELED", TIME));

      assertThat(live.read(Topic.EVENTS, Event.class)).hasSize(STORED + 1);
      assertThat(live.incidents()).extracting(Incident::rankCount).containsExactly(50);
    }
  }

  @Test
  void everyStoreEmptiesOnceItsRetentionHasPassed() {
    try (var live = start()) {
      live.job(new Job("default", "7", null, null, null, null, null, null, TIME, TIME, "n1", null));
      ship(live, "7", "out", 1, "n1", "CANCELED", TIME);
      live.send(Topic.LOGS, "plain", "srun: error: n1: task 0: Out Of Memory".getBytes(UTF_8));
      live.pass(Duration.ofSeconds(2));
      assertThat(live.rows()).containsKeys("seen-lines", "source-contexts", "job-sightings");

      IntStream.range(0, 6).forEach(i -> live.pass(Duration.ofHours(1)));
      // The reading clock takes no leaps, so the hourly counts of events are still there.
      assertThat(live.rows()).containsOnlyKeys("reading-clock", "source-rations");
    }
  }

  /** Forty stores could hold 160 MB in write buffers alone. */
  @Test
  void allStoresTogetherKeepToTheRocksDbBudget() throws Exception {
    RocksDB.loadLibrary();
    var random = new Random(1);
    var value = new byte[1000];
    var stores = new ArrayList<RocksDB>();
    long most = 0;
    try (var options = new Options().setCreateIfMissing(true);
        var noLog = new WriteOptions().setDisableWAL(true)) {
      options.setTableFormatConfig(new BlockBasedTableConfig());
      new BoundedRocksDb().setConfig("any", options, Map.of(BoundedRocksDb.MEGABYTES, 16));
      for (int i = 0; i < 40; i++) {
        stores.add(RocksDB.open(options, state.resolve("store" + i).toString()));
      }
      for (int row = 0; row < 50_000; row++) {
        random.nextBytes(value);
        var store = stores.get(row % stores.size());
        store.put(noLog, ("row" + row).getBytes(UTF_8), value);
        store.get(("row" + random.nextInt(row + 1)).getBytes(UTF_8));
        // A buffer that waits for the disk may exceed the budget, by more on a busy machine.
        while (store.getLongProperty("rocksdb.num-immutable-mem-table") > 0) {
          Thread.sleep(1);
        }
        most = Math.max(most, BoundedRocksDb.usedBytes());
      }
    } finally {
      stores.forEach(RocksDB::close);
    }
    assertThat(most).isBetween(8L << 20, 20L << 20);
  }

  private DrivenTopology start() {
    var second = Duration.ofSeconds(1);
    return new DrivenTopology(
        state,
        new CorrelationPolicy(
            CorrelationPolicy.DEFAULT.gap(),
            second,
            second.multipliedBy(30),
            STORED,
            Thresholds.DEFAULT));
  }

  private static void ship(
      DrivenTopology live,
      String job,
      String name,
      int rank,
      String host,
      String code,
      Instant time) {
    long offset = rank * 10L;
    for (var text : CrayMpichOutput.stack(job, rank, host, code, time)) {
      var file = "/" + name + "/slurm-" + job + ".out";
      live.line(new LogLine(time, null, "writer", file, offset++, null, null, text));
    }
  }
}
