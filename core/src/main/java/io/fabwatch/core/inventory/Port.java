package io.fabwatch.core.inventory;

import java.util.Comparator;
import java.util.Optional;

/**
 * One end of a cable, written {@code SWITCH:PORT} or {@code HOST:DEVICE}.
 *
 * @param owner a switch or a node
 * @param name a switch's port, such as 6 or swp17; or a node's device, such as mlx5_0, with /2
 *     after it for the device's second port
 */
public record Port(String owner, String name) implements Comparable<Port> {
  /** Shorter names come first, so that port 9 is before port 10. */
  private static final Comparator<Port> ORDER =
      Comparator.comparing(Port::owner)
          .thenComparingInt(port -> port.name().length())
          .thenComparing(Port::name);

  /** Port {@code number} of a node's device. */
  public static Port ofDevice(String node, String device, int number) {
    return new Port(node, number <= 1 ? device : device + "/" + number);
  }

  /** Splits at the last colon, since a switch's name may hold others. */
  public static Optional<Port> parse(String text) {
    int colon = text.lastIndexOf(':');
    return colon <= 0 || colon == text.length() - 1
        ? Optional.empty()
        : Optional.of(new Port(text.substring(0, colon), text.substring(colon + 1)));
  }

  /** The device of a node's port. */
  public String device() {
    int slash = name.indexOf('/');
    return slash < 0 ? name : name.substring(0, slash);
  }

  @Override
  public int compareTo(Port other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return owner + ":" + name;
  }
}
