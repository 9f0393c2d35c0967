package io.fabwatch.ingest.assemble;

import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.Fragment;
import java.time.Instant;

/** The lines that have been counted, by which a repeat is known. */
public interface Seen {
  boolean contains(Fragment line);

  void add(Fragment line, Instant now);

  /** A mark for each line. */
  record OneByOne(Table<Assembler.Mark> marks) implements Seen {
    @Override
    public boolean contains(Fragment line) {
      return marks.get(line.id()) != null;
    }

    @Override
    public void add(Fragment line, Instant now) {
      marks.put(line.id(), new Assembler.Mark(now, ""));
    }
  }
}
