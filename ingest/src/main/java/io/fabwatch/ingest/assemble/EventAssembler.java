package io.fabwatch.ingest.assemble;

import io.fabwatch.ingest.match.MatchedLine;
import java.time.Instant;

/**
 * The stateful half of the parser: matched lines in, events out. All of a source's matched lines
 * must reach the same one.
 */
public record EventAssembler(NeighbourLines neighbours, MessageAssembler assembler) {

  public void accept(MatchedLine matchedLine, Instant now, ParseOutput output) {
    neighbours.accept(matchedLine, now, placed -> assembler.accept(placed, now, output));
  }

  /** Emits what has waited long enough. */
  public void tick(Instant now, ParseOutput output) {
    neighbours.tick(now, placed -> assembler.accept(placed, now, output));
    assembler.tick(now, output);
  }
}
