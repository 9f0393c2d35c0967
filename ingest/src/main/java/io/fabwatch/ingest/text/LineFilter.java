package io.fabwatch.ingest.text;

import java.util.BitSet;

/** Tells from a file's bytes which lines are worth decoding. */
@FunctionalInterface
public interface LineFilter {
  /**
   * Marks a byte in each line that may matter, and in each that holds more than printable ASCII and
   * tabs. A line starts at {@code from}.
   */
  void mark(byte[] text, int from, int to, BitSet marks);
}
