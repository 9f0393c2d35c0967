package io.fabwatch.streams.state;

import io.fabwatch.core.state.Keys;
import java.util.Optional;

/** Which task a store's row belongs to, as widening must know. */
public enum RowOwner {
  /** The task of the source, place or subject with which the row's key begins. */
  KEY_PREFIX,
  /** The task of the cluster that is the row's key. */
  CLUSTER,
  /** The task of the first name in the row's key. */
  CLUSTER_PREFIX,
  /** Its key does not tell. Such a row starts no work and expires, so any task may have a copy. */
  ANY;

  /** The key of the shuffled records that lead to a row; empty if any task may have it. */
  public Optional<String> of(String row) {
    return switch (this) {
      // State of format 1 has marks of seen lines under bare ids.
      case KEY_PREFIX ->
          Optional.of(row)
              .filter(key -> key.contains(Keys.of("")))
              .map(key -> Keys.prefix(key, Keys.SHUFFLED_PARTS));
      case CLUSTER -> Optional.of(row);
      case CLUSTER_PREFIX -> Keys.values(row).stream().filter(part -> !part.isEmpty()).findFirst();
      case ANY -> Optional.empty();
    };
  }
}
