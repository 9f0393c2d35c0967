package io.fabwatch.ingest.assemble;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.match.LineOutcome;

/** Where the parser's results go. */
public interface ParseOutput {
  void event(Event event);

  /** {@code count} lines, which may be none, had this outcome. */
  void lines(LineOutcome outcome, long count);
}
