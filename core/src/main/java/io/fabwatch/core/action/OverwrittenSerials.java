package io.fabwatch.core.action;

import io.fabwatch.core.inventory.Nic;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The serial numbers that undated imports replace. Such a row takes the place of the one before, so
 * the stored inventory never shows the change, and only a reader of every import sees it.
 */
public final class OverwrittenSerials {
  private final Map<String, Map<String, String>> latest = new HashMap<>();
  private final List<Nic> versions = new ArrayList<>();

  /** Takes rows in the order in which they were published. */
  public void add(Nic row, Instant published) {
    Map<String, String> serials = SerialChanges.serials(row);
    if (row.validFrom() == null
        && !serials.isEmpty()
        && !serials.equals(latest.put(row.key(), serials))) {
      versions.add(
          new Nic(
              row.cluster(),
              row.node(),
              row.source(),
              row.device(),
              row.ordinal(),
              published,
              row.attributes()));
    }
  }

  /** Each is dated by its import. */
  public List<Repair> repairs() {
    return SerialChanges.in(versions);
  }
}
