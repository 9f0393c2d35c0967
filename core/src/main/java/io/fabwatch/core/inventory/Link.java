package io.fabwatch.core.inventory;

import java.util.List;

/**
 * A cable, by its two ends. It is the same link from whichever end it was found.
 *
 * @param first a switch's port; between two switches, the one that sorts first
 * @param toNode whether {@code second} is a node's port
 */
public record Link(Port first, Port second, boolean toNode) {
  public Link {
    if (!toNode && first.compareTo(second) > 0) {
      Port earlier = second;
      second = first;
      first = earlier;
    }
  }

  /** The end that is not {@code near}. */
  public Port otherEnd(Port near) {
    return near.equals(first) ? second : first;
  }

  /** Both ends, as a verdict's suspects. */
  public List<String> ends() {
    return List.of(first.toString(), second.toString());
  }

  @Override
  public String toString() {
    return first + " to " + second;
  }
}
