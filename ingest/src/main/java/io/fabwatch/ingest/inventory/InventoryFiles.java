package io.fabwatch.ingest.inventory;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.records.HostBudget;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import java.util.List;

/** Reads inventory in any supported format, which it tells from the text. */
public final class InventoryFiles {
  private InventoryFiles() {}

  public static List<Nic> read(String file, String text, String cluster, Times times) {
    return HeapGuard.reading(file, () -> nics(file, text, cluster, times));
  }

  private static List<Nic> nics(String file, String text, String cluster, Times times) {
    InventoryRows rows = new InventoryRows(file);
    try {
      collect(text, rows);
      return rows.nics(cluster, times);
    } catch (HostBudget.Spent e) {
      throw new BadInput(file, e.line, requireNonNull(e.getMessage()));
    }
  }

  private static void collect(String text, InventoryRows rows) {
    if (InventoryJson.recognises(text)) {
      InventoryJson.read(text, rows);
    } else if (Ibnetdiscover.recognises(text)) {
      Ibnetdiscover.read(text, rows);
    } else if (TopologyConf.recognises(text)) {
      TopologyConf.read(text, rows);
    } else if (ScontrolNodes.recognises(text)) {
      ScontrolNodes.read(text, rows);
    } else if (ParallelShell.recognises(text)) {
      ParallelShell.read(text, rows);
    } else {
      InventoryCsv.read(text, rows);
    }
  }
}
