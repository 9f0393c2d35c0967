package io.fabwatch.ingest.assemble;

import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.MatchedLine;
import java.time.Instant;

/** The lines that have been counted, by which a repeat is known. */
public interface LineDeduplication {
  boolean contains(MatchedLine line);

  void add(MatchedLine line, Instant now);

  /** A mark for each line. */
  record OneByOne(Table<MessageAssembler.SeenMark> marks) implements LineDeduplication {
    @Override
    public boolean contains(MatchedLine line) {
      return marks.get(line.id()) != null;
    }

    @Override
    public void add(MatchedLine line, Instant now) {
      marks.put(line.id(), new MessageAssembler.SeenMark(now, ""));
    }
  }
}
