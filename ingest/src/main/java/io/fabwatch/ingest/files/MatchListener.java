package io.fabwatch.ingest.files;

import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.text.BadInput;
import java.util.List;

/** What the stateless half of the parser makes of a file's lines, in their order. */
interface MatchListener {
  /** The messages that were matched on one line; there is at least one. */
  void matched(List<MatchedLine> line);

  void counters(CounterLine line);

  void unmatched(long lines);

  void undecodable(BadInput problem);
}
