package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.text.Word;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExhaustionAndSetupTest {
  private final SimulatedIncident story = new SimulatedIncident();

  @Test
  void exhaustionThatCameFirstNamesItsHostsThoughTheirRanksAbort() {
    story
        .prints("1", "n30", null, EventClass.RESOURCE)
        .dies("1", "n30", 30, Fate.ABORTED)
        .survivors("1", 0, 24)
        .prints("1", "n31", 31, EventClass.RESOURCE);

    assertThat(story.verdicts()).containsExactly("resource [n30]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"resource", "setup"})
  void eitherAfterAWideTransportFailureExplainsNothing(String late) {
    story.survivors("1", 0, 24).prints("1", "n30", 30, Word.read(EventClass.class, late));

    assertThat(story.verdicts()).containsExactly("job-wide [] page");
  }

  @Test
  void setUpErrorsEverywhereAreSetupWhateverDiesOfThem() {
    story.job("1", "ada", "n[0-31]");
    IntStream.range(0, 32).forEach(node -> story.prints("1", "n" + node, node, EventClass.SETUP));
    story.dies("1", "n3", 99, Fate.CRASHED);

    assertThat(story.verdicts()).containsExactly("setup []");
  }
}
