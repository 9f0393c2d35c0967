package io.fabwatch.core.link;

import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import java.util.List;
import java.util.stream.Stream;

/** What a record of the fabric is about, named as exactly as the cabling and the logs allow. */
sealed interface Part {

  /** Its names in a verdict. */
  List<String> suspects();

  /** The links that it is, or may be. */
  default List<Link> links() {
    return List.of();
  }

  /** The switches that it is, or is plugged into. */
  default List<String> switches() {
    return List.of();
  }

  /** The nodes that it is, or is plugged into. */
  default List<String> hosts() {
    return List.of();
  }

  /** Whether a repair of {@code component} is one of this part. */
  default boolean goesBy(String component) {
    return suspects().stream().anyMatch(component::equalsIgnoreCase);
  }

  /**
   * A link with both ends known.
   *
   * @param guessed whether they are tied only by having gone down together
   */
  record Cable(Link link, boolean guessed) implements Part {
    @Override
    public List<String> suspects() {
      return link.ends();
    }

    @Override
    public List<Link> links() {
      return List.of(link);
    }

    @Override
    public List<String> switches() {
      return link.toNode()
          ? List.of(link.first().owner())
          : List.of(link.first().owner(), link.second().owner());
    }

    @Override
    public List<String> hosts() {
      return link.toNode() ? List.of(link.second().owner()) : List.of();
    }
  }

  /** A port whose far end nothing gives. */
  record LonePort(Port port, boolean onNode) implements Part {
    @Override
    public List<String> suspects() {
      return List.of(port.toString());
    }

    @Override
    public List<String> switches() {
      return onNode ? List.of() : List.of(port.owner());
    }

    @Override
    public List<String> hosts() {
      return onNode ? List.of(port.owner()) : List.of();
    }
  }

  /**
   * One or more of some links between switches.
   *
   * @param switches those that reported a change
   * @param links empty if the cabling does not know them
   */
  record Candidates(List<String> switches, List<Link> links) implements Part {

    /** A longer list helps nobody find the cable. */
    static final int MOST_NAMED = 8;

    @Override
    public List<String> suspects() {
      return links.size() > MOST_NAMED
          ? List.of()
          : links.stream().flatMap(link -> link.ends().stream()).toList();
    }

    @Override
    public boolean goesBy(String component) {
      return Stream.concat(switches.stream(), links.stream().flatMap(link -> link.ends().stream()))
          .anyMatch(component::equalsIgnoreCase);
    }
  }

  /**
   * Whole switches.
   *
   * @param switches several if they went together
   */
  record Switches(List<String> switches) implements Part {
    @Override
    public List<String> suspects() {
      return switches;
    }
  }

  /** A node with all of its links. */
  record Node(String name) implements Part {
    @Override
    public List<String> suspects() {
      return List.of(name);
    }

    @Override
    public List<String> hosts() {
      return List.of(name);
    }
  }

  /** An adapter or a switch that the record gives only an address for. */
  record Unknown(String address) implements Part {
    @Override
    public List<String> suspects() {
      return List.of(address);
    }
  }
}
