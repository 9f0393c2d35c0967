package io.fabwatch.ingest.records;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import java.util.LinkedHashSet;
import java.util.Set;

/** The bad rows of one file, kept so that they can all be mended in one go. */
public final class RefusedRows {

  private record Refusal(long line, String message) {}

  private final Set<Refusal> refusals = new LinkedHashSet<>();

  public void attempt(long line, Runnable reading) {
    try {
      reading.run();
    } catch (BadInput e) {
      add(line, e);
    }
  }

  public void add(long line, BadInput refusal) {
    refusals.add(new Refusal(line, requireNonNull(refusal.getMessage())));
  }

  /** Throws if any row was refused. */
  public void raise() {
    if (!refusals.isEmpty()) {
      throw BadInput.listing(
          refusals.stream().sorted(comparingLong(Refusal::line)).map(Refusal::message).toList(),
          "bad row");
    }
  }
}
