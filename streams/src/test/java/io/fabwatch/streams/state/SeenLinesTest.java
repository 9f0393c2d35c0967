package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.match.MatchedLine;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeenLinesTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");

  private final MemoryTable<MessageAssembler.SeenMark> marks = new MemoryTable<>();

  @ParameterizedTest
  @CsvSource({"true, 10", "false, 1977"})
  void linesShareMarksAndAreKnownAfterARestart(boolean offsets, int rows) {
    var lines =
        IntStream.range(0, 3000).mapToObj(i -> line("a", i, offsets ? 100L * i : null)).toList();
    var seen = start(SeenLines.LINES_PER_SOURCE);
    for (var line : lines) {
      assertThat(seen.contains(line)).isFalse();
      seen.add(line, TIME);
      assertThat(seen.contains(line)).isTrue();
    }
    seen.flush();

    assertThat(marks.values("")).hasSize(rows);
    assertThat(lines).allMatch(seen::contains).allMatch(start(1)::contains);
    assertThat(start(1).contains(line("a", 3000, offsets ? 0L : null))).isFalse();
  }

  @Test
  void aRepeatIsKnownThoughItWasPutOnAnotherClock() {
    var seen = start(1);
    var line = line("a", 1, null);
    Function<MatchedLine.Timing, MatchedLine> at =
        moment -> new MatchedLine(line.id(), true, true, line.place(), moment, null);

    seen.add(
        at.apply(new MatchedLine.Timing(TIME.plusSeconds(9), TimeSource.ARRIVAL, TIME, TIME, null)),
        TIME);

    assertThat(
            seen.contains(
                at.apply(new MatchedLine.Timing(TIME, TimeSource.LINE, TIME, TIME, null))))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "a", "f", "z"})
  void marksOfFormatOneStillCountBesideAnyCluster(String cluster) {
    var lines = IntStream.range(0, 40).mapToObj(i -> line("a", i, (long) i)).toList();
    marks.put(Keys.of(cluster, "host", "file", "rule"), new MessageAssembler.SeenMark(TIME, ""));

    for (var line : lines) {
      marks.put(line.id(), new MessageAssembler.SeenMark(TIME, ""));
      assertThat(lines).filteredOn(start(1)::contains).containsExactly(line);
      marks.remove(line.id());
    }
  }

  @Test
  void theLinesOfAFloodAreRememberedOnlyBriefly() {
    var seen = start(2);
    var lines = List.of(line("a", 1, 1L), line("a", 2, 2L), line("a", 3, 3L), line("b", 1, 1L));
    for (var line : lines) {
      seen.add(line, TIME);
      seen.flush();
    }

    seen.expire(TIME.plus(SeenLines.BRIEFLY));
    assertThat(lines).allMatch(seen::contains);
    seen.flush();
    seen.expire(TIME.plus(SeenLines.BRIEFLY.multipliedBy(2)));
    assertThat(lines).map(seen::contains).containsExactly(true, true, false, true);
  }

  private SeenLines start(int linesPerSource) {
    return new SeenLines(marks, new MemoryTable<>(), linesPerSource, CorrelationPolicy.DEFAULT);
  }

  private static MatchedLine line(String file, int number, Long offset) {
    var source = Keys.of("c", "", file);
    return new MatchedLine(
        Ids.digest(source, "line " + number),
        true,
        true,
        new MatchedLine.Origin("c", source, file, file, null, offset, number, false, TIME),
        new MatchedLine.Timing(TIME, TimeSource.SHIPPER, null, null, null),
        null);
  }
}
