package io.fabwatch.ingest.files;

import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.text.BadInput;
import java.util.List;

/** What the stateless half of the parser makes of a file's lines, in their order. */
interface Matches {
  /** The fragments of one line; never none. */
  void matched(List<Fragment> line);

  void unmatched(long lines);

  void undecodable(BadInput problem);
}
