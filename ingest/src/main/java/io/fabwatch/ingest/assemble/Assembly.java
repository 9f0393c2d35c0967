package io.fabwatch.ingest.assemble;

import io.fabwatch.ingest.match.Fragment;
import java.time.Instant;

/**
 * The stateful half of the parser: fragments in, events out. All of a source's fragments must reach
 * the same one.
 */
public record Assembly(Neighbours neighbours, Assembler assembler) {

  public void accept(Fragment fragment, Instant now, ParseOutput output) {
    neighbours.accept(fragment, now, placed -> assembler.accept(placed, now, output));
  }

  /** Emits what has waited long enough. */
  public void tick(Instant now, ParseOutput output) {
    neighbours.tick(now, placed -> assembler.accept(placed, now, output));
    assembler.tick(now, output);
  }
}
