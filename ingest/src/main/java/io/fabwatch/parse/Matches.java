package io.fabwatch.parse;

import io.fabwatch.input.BadInput;
import java.util.List;

/** What the stateless half of the parser makes of a file's lines, in their order. */
interface Matches {
  /** The fragments of one line; never none. */
  void matched(List<Fragment> line);

  void unmatched(long lines);

  void undecodable(BadInput problem);
}
