package io.fabwatch.ingest.ship;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.publish.PacedLines;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PacedLinesTest implements LineDestination {
  private final List<String> received = new ArrayList<>();

  @Test
  void anInterruptedShipperLosesNoLineAndStaysInterrupted() {
    var paced = new PacedLines(this, 1);
    Thread.currentThread().interrupt();
    paced.line(new LogLine(null, null, null, "f", 0L, null, null, "first"));
    paced.text("f", "second");
    paced.flush();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(received).containsExactly("first", "second", "flushed");
  }

  @Override
  public void line(LogLine line) {
    received.add(line.message());
  }

  @Override
  public void text(String file, String text) {
    received.add(text);
  }

  @Override
  public void flush() {
    received.add("flushed");
  }
}
