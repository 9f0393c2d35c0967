package io.fabwatch.ingest.rules;

import java.util.List;

/** What programs print around a message: who printed it, and when. */
public record Frame(String id, Kind kind, Regex pattern, List<Example> matches) {

  /** How a frame is applied to a line. */
  public enum Kind {
    /** Added by a launcher or a logger, and stripped from the start, however many are stacked. */
    PREFIX,
    /** Printed by the emitter itself, and read wherever it stands. */
    HEADER,
    /** Starts a message, so a line that has it further in is two lines glued together. */
    BOUNDARY
  }
}
