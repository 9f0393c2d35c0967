package io.fabwatch.core.inventory;

import io.fabwatch.core.state.Keys;
import java.util.List;
import java.util.Optional;

/**
 * What is plugged into a switch's port. An unknown GUID or LID is zero, and an unknown serial
 * number is empty.
 *
 * @param toNode whether {@code far} is a node's port; only then are its addresses kept
 * @param nodeGuid of the far adapter as a whole
 */
public record Cable(
    Port far, boolean toNode, long nodeGuid, long portGuid, int lid, String serial) {
  private static final String NODE = "node";

  /** A cable of which only the far end is known. */
  public static Cable to(Port far, boolean toNode) {
    return new Cable(far, toNode, 0, 0, 0, "");
  }

  /** Empty for text that {@link #encoded} did not write. Later releases may add parts. */
  static Optional<Cable> decode(String text) {
    List<String> parts = text.isEmpty() ? List.of() : Keys.values(text);
    if (parts.size() < 7) {
      return Optional.empty();
    }
    return Optional.of(
        new Cable(
            new Port(parts.get(1), parts.get(2)),
            parts.get(0).equals(NODE),
            Guids.parse(parts.get(3)),
            Guids.parse(parts.get(4)),
            (int) Guids.parse(parts.get(5)),
            parts.get(6)));
  }

  String encoded() {
    return Keys.of(
        toNode ? NODE : "switch",
        far.owner(),
        far.name(),
        Long.toHexString(nodeGuid),
        Long.toHexString(portGuid),
        Integer.toHexString(lid),
        serial);
  }

  Cable withFar(Port other) {
    return other.equals(far) ? this : new Cable(other, toNode, nodeGuid, portGuid, lid, serial);
  }
}
