package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.shipper.FileRecords;
import io.fabwatch.ingest.text.LineReader;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns the lines of one file into records. */
public final class LineSender {
  private static final Logger LOG = LoggerFactory.getLogger(LineSender.class);

  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final LineDestination destination;
  private final LogLine origin;
  private final FileRecords records;
  private Instant waitingSince = Instant.MAX;
  private boolean pipePaused;

  /** {@code origin} holds the file's name, and any other fields that its lines should carry. */
  public LineSender(LineDestination destination, LogLine origin, Times times, FileNames names) {
    this.destination = destination;
    this.origin = origin;
    this.records = new FileRecords(requireNonNull(origin.file()), names, times);
  }

  /**
   * Sends a pipe to its end. What comes before the writer first pauses may be an old file; what
   * comes after it is fresh.
   */
  public void sendPipe(TextFile pipe, InstantSource clock) {
    pipe.forEachLine(
        line -> {
          Instant now = clock.instant();
          pipePaused |= waitingSince.isBefore(now.minus(PAUSE));
          send(line, now, pipePaused);
          waitingSince = clock.instant();
        });
  }

  /**
   * Only a fresh line, which was written just now, gets a timestamp: reading an old file must not
   * make its lines new. Another shipper's record gets none, since its time may be its identity.
   */
  void send(LineReader.Line line, Instant now, boolean fresh) {
    Instant written = fresh ? now : null;
    try {
      for (LogLine each :
          records
              .unwrap(line.text(), now)
              .orElseGet(
                  () ->
                      List.of(
                          new LogLine(
                              written,
                              null,
                              null,
                              null,
                              line.offset(),
                              null,
                              null,
                              line.text())))) {
        destination.line(each.within(origin).part(Texts.cut(each.message(), Texts.LINE_LIMIT), 0));
      }
    } catch (Undecodable e) {
      String file = requireNonNull(origin.file());
      LOG.warn(
          "{} at byte {}: {}; it goes to the dead-letter topic",
          file,
          line.offset(),
          Texts.printable(requireNonNull(e.getMessage())));
      destination.text(file, Texts.cut(line.text(), Texts.LINE_LIMIT));
    }
  }
}
