package io.fabwatch.core.inventory;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All the cables of one switch, as one import gave them. It is stored as a single row of inventory,
 * so that a switch's next row also says which cables are gone, and a large fabric is few rows.
 *
 * @param discovered whether the fabric itself reported it, rather than a plan or a person
 * @param guid zero if unknown, as is {@code lid}
 * @param cables by the name of the switch's port
 */
public record SwitchCables(
    String name, boolean discovered, long guid, int lid, Map<String, Cable> cables) {
  /** What such a row has in place of a node. The switch's name, which is freer, is its device. */
  static final String NODE = "_cabling";

  /** When the row was published. It settles which of two rows with one date is the newer. */
  public static final String IMPORTED = "imported";

  private static final String DISCOVERED = "discovered";
  private static final String PORT = "port:";

  public SwitchCables {
    cables = Map.copyOf(cables);
  }

  public static SwitchCables of(Nic row) {
    return of(row, Cable::decode);
  }

  static SwitchCables of(Nic row, Function<String, Optional<Cable>> decode) {
    Map<String, Cable> cables = new HashMap<>();
    row.attributes()
        .forEach(
            (key, value) -> {
              if (key.startsWith(PORT)) {
                decode
                    .apply(value)
                    .ifPresent(cable -> cables.put(key.substring(PORT.length()).intern(), cable));
              }
            });
    return new SwitchCables(
        requireNonNullElse(row.device(), ""),
        row.source().equals(DISCOVERED),
        Guids.parse(row.attributes().getOrDefault("guid", "")),
        (int) Guids.parse(row.attributes().getOrDefault("lid", "")),
        cables);
  }

  public Nic row(String cluster, @Nullable Instant validFrom) {
    Map<String, String> attributes = new HashMap<>();
    attributes.put("guid", Guids.text(guid));
    attributes.put("lid", "0x" + Integer.toHexString(lid));
    cables.forEach((port, cable) -> attributes.put(PORT + port, cable.encoded()));
    return new Nic(
        cluster, NODE, discovered ? DISCOVERED : "written", name, 0, validFrom, attributes);
  }
}
