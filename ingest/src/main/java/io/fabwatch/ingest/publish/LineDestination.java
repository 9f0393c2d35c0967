package io.fabwatch.ingest.publish;

import io.fabwatch.core.event.LogLine;

/** Where shipped lines go. */
public interface LineDestination {
  void line(LogLine line);

  /** A broken record of a JSON Lines file, sent as it is so that it ends as a dead letter. */
  void text(String file, String text);

  /** Returns once all that was given is safely stored; throws if any of it is not. */
  void flush();
}
