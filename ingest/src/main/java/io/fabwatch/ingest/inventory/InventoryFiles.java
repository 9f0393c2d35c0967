package io.fabwatch.ingest.inventory;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.records.HostBudget;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import java.util.List;
import java.util.function.Consumer;

/** Reads inventory in any supported format, which it tells from the text. */
public final class InventoryFiles {
  private InventoryFiles() {}

  /** {@code notes} is told when the file gives less than its sender may think. */
  public static List<Nic> read(
      String file, String text, String cluster, Times times, Consumer<String> notes) {
    return HeapGuard.reading(file, () -> nics(file, text, cluster, times, notes));
  }

  private static List<Nic> nics(
      String file, String text, String cluster, Times times, Consumer<String> notes) {
    InventoryRows rows = new InventoryRows(file);
    try {
      collect(text, rows);
      List<Nic> nics = rows.nics(cluster, times);
      if (rows.notes().isEmpty() && nics.stream().allMatch(nic -> nic.attributes().isEmpty())) {
        rows.note(
            nics.isEmpty()
                ? "it holds no node and no cable"
                : "it names nodes, but says nothing about them");
      }
      rows.notes().forEach(note -> notes.accept(file + ": " + note));
      return nics;
    } catch (HostBudget.Spent e) {
      throw new BadInput(file, e.line, requireNonNull(e.getMessage()));
    }
  }

  private static void collect(String text, InventoryRows rows) {
    if (InventoryJson.recognises(text)) {
      InventoryJson.read(text, rows);
    } else if (Ibnetdiscover.recognises(text)) {
      Ibnetdiscover.read(text, rows);
    } else if (IbdiagnetCsv.recognises(text)) {
      IbdiagnetCsv.read(text, rows);
    } else if (Iblinkinfo.recognises(text)) {
      Iblinkinfo.read(text, rows);
    } else if (SlingshotCables.recognises(text)) {
      SlingshotCables.read(text, rows);
    } else if (TopologyYaml.recognises(text)) {
      TopologyYaml.read(text, rows);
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
