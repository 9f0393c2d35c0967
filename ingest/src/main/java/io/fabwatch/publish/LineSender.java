package io.fabwatch.publish;

import static java.util.Objects.requireNonNull;

import io.fabwatch.avro.Undecodable;
import io.fabwatch.event.LogLine;
import io.fabwatch.event.Texts;
import io.fabwatch.input.LineReader;
import io.fabwatch.input.Times;
import io.fabwatch.shipper.FileRecords;
import java.time.Instant;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns the lines of one file into records. */
public final class LineSender {
  private static final Logger LOG = LoggerFactory.getLogger(LineSender.class);

  private final Shipment shipment;
  private final LogLine origin;
  private final FileRecords records;

  /** {@code origin} holds the file's name, and any other fields that its lines should carry. */
  public LineSender(Shipment shipment, LogLine origin, Times times) {
    this.shipment = shipment;
    this.origin = origin;
    this.records = new FileRecords(times);
  }

  /** Sends no timestamp: reading an old file must not make its lines new. */
  public void send(LineReader.Line line, Instant now) {
    try {
      for (LogLine each :
          records
              .unwrap(line.text(), now)
              .orElseGet(
                  () ->
                      List.of(
                          new LogLine(
                              null, null, null, null, line.offset(), null, null, line.text())))) {
        shipment.line(each.within(origin).part(Texts.cut(each.message(), Texts.LINE_LIMIT), 0));
      }
    } catch (Undecodable e) {
      String file = requireNonNull(origin.file());
      LOG.warn(
          "{} at byte {}: {}; it goes to the dead-letter topic",
          file,
          line.offset(),
          Texts.printable(requireNonNull(e.getMessage())));
      shipment.text(file, Texts.cut(line.text(), Texts.LINE_LIMIT));
    }
  }
}
