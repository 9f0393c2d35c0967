package io.fabwatch.core.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpirySweepTest {
  private static final Duration PAUSE = Duration.ofMinutes(10);

  private final Table<Integer> table = new MemoryTable<>();
  private final ExpirySweep<Integer> sweep = new ExpirySweep<>(table, PAUSE);
  private final AtomicInteger read = new AtomicInteger();

  @BeforeEach
  void fill() {
    IntStream.range(0, 20 * ExpirySweep.BATCH).forEach(row -> table.put("row" + row, row));
  }

  @Test
  void aStepReadsOneBatchAndThePassMissesNothing() {
    step(Instant.EPOCH, row -> row % 10 == 0);
    assertThat(read).hasValue(ExpirySweep.BATCH);

    IntStream.range(0, 30).forEach(i -> step(Instant.EPOCH, row -> row % 10 == 0));
    assertThat(table.values("")).hasSize(18 * ExpirySweep.BATCH).noneMatch(row -> row % 10 == 0);
  }

  @Test
  void itHurriesThroughAFloodButStillStops() {
    IntStream.range(0, 100 * ExpirySweep.BATCH).forEach(row -> table.put("more" + row, row));
    step(Instant.EPOCH, row -> true);
    assertThat(table.values("")).hasSize(20 * ExpirySweep.BATCH);
  }

  @Test
  void itRestsBetweenPasses() {
    IntStream.range(0, 30).forEach(i -> step(Instant.EPOCH, row -> false));
    read.set(0);
    step(Instant.EPOCH.plus(PAUSE).minusSeconds(1), row -> false);
    assertThat(read).hasValue(0);
    step(Instant.EPOCH.plus(PAUSE), row -> false);
    assertThat(read).hasValue(ExpirySweep.BATCH);
  }

  private void step(Instant now, Predicate<Integer> stale) {
    sweep.step(now, row -> read.incrementAndGet() > 0 && stale.test(row));
  }
}
