package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.state.MemoryTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClockTickTest {
  private final List<ClockTick> sent = new ArrayList<>();
  private OptionalLong unread = OptionalLong.of(0);
  private final ClockTick.Source source = new ClockTick.Source(0, () -> unread, sent::add);
  private Instant now = Instant.parse("2025-03-04T05:06:07Z");

  @BeforeEach
  void getGoing() {
    clockTicksIn(10);
  }

  @Test
  void aQuietPartitionLetsTimePass() {
    assertThat(clockTicksIn(10)).isEqualTo(10);
  }

  @Test
  void linesThatWaitForTheirTurnAreNoSilence() {
    unread = OptionalLong.of(50);
    assertThat(clockTicksIn(10)).isZero();

    source.read(0);
    assertThat(clockTicksIn(10)).isEqualTo(1);
  }

  @Test
  void aBacklogIsAsOldAsItsFirstUnreadLine() {
    var caughtUp = now;
    unread = OptionalLong.of(1000);
    assertThat(readUpToAfter(100)).isEqualTo(caughtUp);
    var endedAt1100 = now;
    assertThat(readUpToAfter(600)).isEqualTo(caughtUp);
    assertThat(readUpToAfter(1100)).isEqualTo(endedAt1100);

    unread = OptionalLong.of(0);
    assertThat(readUpToAfter(1500)).isEqualTo(now);
  }

  @Test
  void aPartitionThatWasNotFetchedYetIsNotQuiet() {
    unread = OptionalLong.empty();
    assertThat(clockTicksIn(100)).isZero();

    clockTicksIn((int) UnreadLines.FIRST_FETCH.dividedBy(ClockTick.INTERVAL));
    assertThat(clockTicksIn(10)).isEqualTo(10);
  }

  @Test
  void anIdleTasksFewTicksKeepTheClockButMakeUpNoStall() {
    source.acceptIdle(now);
    sent.clear();
    var start = now;
    for (int late : new int[] {7, 0, 90, 0}) {
      now = now.plus(TaskTimers.IDLE_INTERVAL);
      source.acceptIdle(now.plusMillis(late));
    }
    var clock = new ReadingClock(new MemoryTable<>(), start);
    sent.forEach(clock::accept);
    assertThat(sent).hasSize(4);
    assertThat(clock.now()).isEqualTo(now);

    sent.clear();
    source.acceptIdle(now.plusSeconds(60));
    assertThat(sent).isEmpty();
    source.acceptIdle(now.plusSeconds(62));
    assertThat(sent).map(ClockTick::intervals).containsExactly(1);
  }

  @Test
  void theFirstLineAfterIdlingMeetsNoPause() {
    source.acceptIdle(now);
    now = now.plus(TaskTimers.IDLE_INTERVAL).minusSeconds(1);

    assertThat(clockTicksIn(4)).isEqualTo(4);
    assertThat(sent).allMatch(tick -> tick.intervals() == 1);
  }

  private Instant readUpToAfter(long offset) {
    source.read(offset);
    clockTicksIn(1);
    return sent.get(0).readUpTo();
  }

  private int clockTicksIn(int intervals) {
    sent.clear();
    for (int i = 0; i < intervals; i++) {
      now = now.plus(ClockTick.INTERVAL);
      source.accept(now);
    }
    return sent.size();
  }
}
