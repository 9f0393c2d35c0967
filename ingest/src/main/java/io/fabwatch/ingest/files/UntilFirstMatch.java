package io.fabwatch.ingest.files;

import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.text.BadInput;
import java.util.List;

/** Passes nothing on before a line matches, so that a file that is then refused counts no lines. */
final class UntilFirstMatch implements MatchListener {
  private final MatchListener next;
  private long held;
  private boolean matched;

  UntilFirstMatch(MatchListener next) {
    this.next = next;
  }

  boolean hasMatched() {
    return matched;
  }

  @Override
  public void matched(List<MatchedLine> line) {
    release();
    next.matched(line);
  }

  @Override
  public void counters(CounterLine line) {
    release();
    next.counters(line);
  }

  @Override
  public void unmatched(long lines) {
    if (matched) {
      next.unmatched(lines);
    } else {
      held += lines;
    }
  }

  @Override
  public void undecodable(BadInput problem) {
    if (matched) {
      next.undecodable(problem);
    } else {
      held++;
    }
  }

  private void release() {
    if (!matched) {
      matched = true;
      next.unmatched(held);
    }
  }
}
