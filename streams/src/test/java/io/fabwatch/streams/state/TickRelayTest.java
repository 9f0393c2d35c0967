package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.state.MemoryTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TickRelayTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  @Test
  void theClockWaitsForEveryPartitionAndOutlivesARestart() {
    var relay = new TickRelay(2);
    var table = new MemoryTable<ReadingClock.ClockState>();
    var clock = new ReadingClock(table, TIME);
    var sent = new AtomicInteger();

    assertThat(
            Stream.of(0, 1, 0, 0, 0, 1, 1)
                .map(
                    from ->
                        relay
                            .accept(
                                new ClockTick(
                                    from, 0, TIME.plusMillis(sent.incrementAndGet()), null))
                            .filter(clock::accept)
                            .isPresent()))
        .containsExactly(false, true, false, false, false, true, false);
    assertThat(new ReadingClock(table, TIME.plusSeconds(3600)).now())
        .isEqualTo(TIME.plus(ClockTick.INTERVAL.multipliedBy(2)));
  }

  @Test
  void theJointTickHasReadNoFurtherThanTheSlowestSender() {
    var relay = new TickRelay(2);
    relay.accept(new ClockTick(0, 0, TIME, TIME.plusSeconds(60)));

    assertThat(relay.accept(new ClockTick(1, 0, TIME, TIME)))
        .map(ClockTick::readUpTo)
        .contains(TIME);
    assertThat(relay.accept(new ClockTick(1, 0, TIME.plusSeconds(1), TIME.plusSeconds(90))))
        .map(ClockTick::readUpTo)
        .contains(TIME.plusSeconds(60));
  }

  @Test
  void aPartitionThatWasAddedIsWaitedForAndOneThatIsGoneIsNot() {
    var relay = new TickRelay(1);
    relay.accept(new ClockTick(0, 0, TIME, TIME));
    relay.accept(new ClockTick(1, 0, TIME, TIME));
    var joint =
        IntStream.rangeClosed(1, 13)
            .mapToObj(minute -> TIME.plusSeconds(60L * minute))
            .flatMap(sent -> relay.accept(new ClockTick(0, 0, sent, sent)).stream())
            .toList();

    assertThat(joint)
        .map(ClockTick::readUpTo)
        .containsExactly(TIME, TIME.plusSeconds(720), TIME.plusSeconds(780));
    assertThat(joint).allMatch(tick -> tick.intervals() == 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 32, 1000})
  void aRoundTakesAtMostTwoTicksForEachPartition(int partitions) {
    var relay = new TickRelay(partitions);
    var ticks = new ArrayList<ClockTick>();
    var sources =
        IntStream.range(0, partitions)
            .mapToObj(from -> new ClockTick.Source(from, () -> OptionalLong.of(0), ticks::add))
            .toList();
    var relayed = new ArrayList<ClockTick>();
    for (int round = 0; round < 10; round++) {
      var now = TIME.plus(ClockTick.INTERVAL.multipliedBy(round));
      ticks.clear();
      relayed.clear();
      sources.forEach(source -> source.accept(now));
      ticks.forEach(
          tick ->
              relay
                  .accept(tick)
                  .ifPresent(joint -> relayed.addAll(relay.forOthers(joint, partitions, now))));
    }

    assertThat(ticks).hasSize(partitions).allMatch(tick -> tick.to() == TickRelay.TASK);
    assertThat(relayed)
        .map(ClockTick::to)
        .containsExactlyElementsOf(IntStream.range(1, partitions).boxed().toList());
    assertThat(relayed).allMatch(tick -> tick.intervals() == 1 && tick.from() == ClockTick.ALL);
  }

  @Test
  void aRelayThatCatchesUpDoesNotHurryTheOtherTasksClocks() {
    var relay = new TickRelay(1);
    var other = new ReadingClock(new MemoryTable<>(), TIME);
    var back = TIME.plusSeconds(20);

    for (var sent = TIME; sent.isBefore(back); sent = sent.plus(ClockTick.INTERVAL)) {
      relay
          .forOthers(relay.accept(new ClockTick(0, 0, sent, sent)).orElseThrow(), 2, back)
          .forEach(other::accept);
    }

    assertThat(other.now()).isEqualTo(TIME.plus(ClockTick.INTERVAL));
  }
}
