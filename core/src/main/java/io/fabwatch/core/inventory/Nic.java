package io.fabwatch.core.inventory;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.SharesText;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of inventory: a NIC from {@code validFrom} until that NIC's next row.
 *
 * @param source the kind of file that it came from; rows of different sources merge
 * @param device null where the inventory names none
 * @param ordinal tells apart the rows of one node and period that name no device
 * @param validFrom null for "always"
 */
@SharesText
public record Nic(
    String cluster,
    String node,
    String source,
    @Nullable String device,
    int ordinal,
    @Nullable Instant validFrom,
    Map<String, String> attributes) {

  public Nic {
    attributes = Map.copyOf(attributes);
  }

  /** Each period has its own key, so importing an upgrade keeps the history before it. */
  public String key() {
    return Keys.of(
        cluster,
        node,
        source,
        requireNonNullElse(device, ""),
        Integer.toString(ordinal),
        Objects.toString(validFrom, ""));
  }

  /** A row about the same thing. */
  public Nic with(@Nullable Instant otherStart, Map<String, String> otherAttributes) {
    return new Nic(cluster, node, source, device, ordinal, otherStart, otherAttributes);
  }

  /** Whether this is a switch's cables, which {@link SwitchCables} reads, and so of no node. */
  public boolean isCabling() {
    return node.equals(SwitchCables.NODE);
  }

  Instant start() {
    return requireNonNullElse(validFrom, Instant.MIN);
  }
}
