package io.fabwatch.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In Berlin, the hour from 02:00 on 26 October 2025 came twice: from 00:00 and from 01:00 UTC. */
class ClockChangeTest {
  private static final ParseSettings BERLIN =
      new ParseSettings(
          ParseSettings.DEFAULT_CLUSTER,
          new Times(ZoneId.of("Europe/Berlin")),
          FileNames.DEFAULT,
          Catalogue.builtIn(),
          ParseSettings.DEFAULT_STACK_TIMEOUT,
          false);

  @Test
  void aTimeThatStepsBackIsInTheSecondPass() {
    assertThat(times("12:00:00", "02:59:58", "02:00:01", "02:59:59", "02:00:02", "02:40:00"))
        .containsExactly("00:59:58", "01:00:01", "00:59:59", "01:00:02", "01:40:00");
  }

  @Test
  void timesThatGoForwardStayInTheFirst() {
    assertThat(times("12:00:00", "01:59:58", "02:00:01", "02:50:00", "02:49:59"))
        .containsExactly("23:59:58", "00:00:01", "00:50:00", "00:49:59");
  }

  @Test
  void aFirstLineIsInThePassInWhichItArrives() {
    assertThat(times("00:30:01", "02:30:00")).containsExactly("00:30:00");
    assertThat(times("01:30:01", "02:30:00")).containsExactly("01:30:00");
  }

  @Test
  void aTimeThatNamesItsZoneHasOneMeaning() {
    assertThat(times("01:30:01", "02:30:00+02:00")).containsExactly("00:30:00");
  }

  /** The times in UTC of lines that print the given local times. */
  private static List<String> times(String arrival, String... printed) {
    var text =
        Stream.of(printed)
            .map(time -> "[2025-10-26T" + time + "] srun: error: n1: task 0: Killed")
            .collect(Collectors.joining("\n"));
    return LocalParser.eventsOf(
            BERLIN, "slurm-7.out", text, Instant.parse("2025-10-26T" + arrival + "Z"))
        .stream()
        .map(Event::time)
        .map(time -> time.toString().substring(11, 19))
        .toList();
  }
}
