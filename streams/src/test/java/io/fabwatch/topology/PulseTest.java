package io.fabwatch.topology;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PulseTest {
  private final List<Pulse> sent = new ArrayList<>();
  private boolean unread;
  private final Pulse.Source source = new Pulse.Source(0, 1, () -> unread, sent::add);
  private Instant now = Instant.parse("2025-03-04T05:06:07Z");

  @BeforeEach
  void getGoing() {

    pulsesIn(10);
  }

  @Test
  void aQuietPartitionLetsTimePass() {
    assertThat(pulsesIn(10)).isEqualTo(10);
  }

  @Test
  void linesThatWaitForTheirTurnAreNoSilence() {
    unread = true;
    assertThat(pulsesIn(10)).isZero();

    source.read();
    assertThat(pulsesIn(10)).isEqualTo(1);
  }

  private int pulsesIn(int intervals) {
    sent.clear();
    for (int i = 0; i < intervals; i++) {
      now = now.plus(Pulse.INTERVAL);
      source.accept(now);
    }
    return sent.size();
  }
}
