package io.fabwatch.core.correlation;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.MemoryTable;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlaceAllocationsTest {
  private static final CorrelationPolicy POLICY = CorrelationPolicy.DEFAULT;

  @Test
  void whatStaysOnTheHeapIsWhatARestartWouldRead() {
    var table = new MemoryTable<NodeCorrelator.StoredAllocation>();
    var allocations = new PlaceAllocations(POLICY, table);
    var random = new Random(1);
    var now = DrivenCorrelators.STARTED;
    int most = 0;
    for (int step = 0; step < 2000; step++) {
      now = now.plus(Duration.ofHours(1));
      var place = Keys.of("c", "node", "n" + random.nextInt(3));
      var start = DrivenCorrelators.T0.plusSeconds(random.nextInt(3));
      var end = random.nextInt(20) == 0 ? null : start.plusSeconds(step);
      allocations.put(new Allocation(place, "" + random.nextInt(20), List.of(), start, end), now);
      allocations.expire(now);
      if (step % 500 == 499) {
        assertThat(allocations.take(place))
            .isNotEmpty()
            .allMatch(each -> each.place().equals(place));
      }

      var stored = new PlaceAllocations(POLICY, table).at(place).allocations();
      assertThat(allocations.at(place).allocations()).containsExactlyInAnyOrderElementsOf(stored);
      most = Math.max(most, stored.size());
    }

    assertThat(most).as("runs of a place, of which some expired").isBetween(10, 50);
  }
}
