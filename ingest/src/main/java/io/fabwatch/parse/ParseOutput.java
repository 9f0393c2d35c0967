package io.fabwatch.parse;

import io.fabwatch.core.event.Event;

/** Where the parser's results go. */
public interface ParseOutput {
  void event(Event event);

  /** {@code count} lines, which may be none, had this outcome. */
  void lines(Outcome outcome, long count);
}
