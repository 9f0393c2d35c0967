package io.fabwatch.ingest.rules;

import io.fabwatch.ingest.text.Ascii;
import java.util.BitSet;
import java.util.List;

/**
 * Tells in one pass over a line which of many patterns have a trigger word in it, so that the cost
 * of a line does not grow with the catalogue.
 */
final class Prefilter {
  private static final int LAST_CHARACTER = 255;

  private final WordAutomaton automaton;
  private final BitSet wordless = new BitSet();
  private final boolean passesAll;

  /**
   * {@code triggers} are each pattern's; a line passes only for the patterns in {@code reporting}.
   */
  Prefilter(List<List<String>> triggers, BitSet reporting) {
    automaton = new WordAutomaton(triggers, reporting);
    for (int i = 0; i < triggers.size(); i++) {
      wordless.set(i, triggers.get(i).isEmpty());
    }
    passesAll = wordless.intersects(reporting);
  }

  /** The indices of the patterns that a folded line triggers. */
  BitSet triggered(String folded) {
    BitSet found = (BitSet) wordless.clone();
    int state = WordAutomaton.START;
    for (int i = 0; i < folded.length(); i++) {
      state = automaton.next(state, folded.charAt(i));
      state = state < 0 ? ~state : state;
      for (int pattern : automaton.hits(state)) {
        found.set(pattern);
      }
    }
    return found;
  }

  /** Also true of a line that holds more than printable ASCII and tabs. */
  boolean mayMatch(String line) {
    int state = WordAutomaton.START;
    for (int i = 0; i < line.length() && state >= 0; i++) {
      state = automaton.next(state, Math.min(line.charAt(i), LAST_CHARACTER));
    }
    return state < 0 || passesAll;
  }

  /**
   * As {@code LineFilter#mark}. Each step waits for the load of the one before, so four quarters of
   * the text are read side by side, in half the time.
   */
  void mark(byte[] text, int from, int to, BitSet marks) {
    if (passesAll) {
      marks.set(from, to);
      return;
    }
    int second = Ascii.afterLine(text, from + (to - from) / 4, to);
    int third = Ascii.afterLine(text, second + (to - second) / 3, to);
    int fourth = Ascii.afterLine(text, third + (to - third) / 2, to);
    int steps =
        Math.min(Math.min(second - from, third - second), Math.min(fourth - third, to - fourth));
    int a = WordAutomaton.START;
    int b = WordAutomaton.START;
    int c = WordAutomaton.START;
    int d = WordAutomaton.START;
    for (int i = 0; i < steps; i++) {
      // This inner loop makes no calls, so that its states stay in registers.
      do {
        a = automaton.next(a, text[from + i] & LAST_CHARACTER);
        b = automaton.next(b, text[second + i] & LAST_CHARACTER);
        c = automaton.next(c, text[third + i] & LAST_CHARACTER);
        d = automaton.next(d, text[fourth + i] & LAST_CHARACTER);
      } while ((a | b | c | d) >= 0 && ++i < steps);
      a = noted(a, from + i, marks);
      b = noted(b, second + i, marks);
      c = noted(c, third + i, marks);
      d = noted(d, fourth + i, marks);
    }
    finish(a, text, from + steps, second, marks);
    finish(b, text, second + steps, third, marks);
    finish(c, text, third + steps, fourth, marks);
    finish(d, text, fourth + steps, to, marks);
  }

  private void finish(int state, byte[] text, int from, int to, BitSet marks) {
    for (int at = from; at < to; at++) {
      state = noted(automaton.next(state, text[at] & LAST_CHARACTER), at, marks);
    }
  }

  private static int noted(int state, int at, BitSet marks) {
    if (state >= 0) {
      return state;
    }
    marks.set(at);
    return ~state;
  }
}
