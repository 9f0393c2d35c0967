package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.inventory.DiscoveredFabric.End;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code ibnetdiscover}: a line for each switch or adapter, and then one for each cable. */
final class Ibnetdiscover {
  private static final String ID = "\"([SHR])-(\\p{XDigit}{1,16})\"";
  private static final String PORT =
      "\\[(\\d{1,3})\\](?:\\[ext \\d+\\])? ?(?:\\((\\p{XDigit}{1,16})\\))?";
  private static final Pattern START =
      Pattern.compile("(?m)^(?:Switch|Ca|Rt)[ \\t]+\\d+ " + ID + "|^# Topology file: generated");
  private static final Pattern DEVICE =
      Pattern.compile("(?:Switch|Ca|Rt)\\s+\\d+ " + ID + "\\s*(?:# \"(.*)\"([^\"]*))?");

  /** An adapter's own LID comes before the far end's description, and the far end's after it. */
  private static final Pattern CABLE =
      Pattern.compile(PORT + "\\s+" + ID + PORT + "\\s*(?:#([^\"]*)(?:\"(.*)\"([^\"]*))?)?");

  private static final Pattern LID = Pattern.compile("\\blid (\\d{1,8})\\b");

  private final InventoryRows rows;
  private final DiscoveredFabric fabric;
  private long device;

  private Ibnetdiscover(InventoryRows rows) {
    this.rows = rows;
    this.fabric = new DiscoveredFabric(InventorySource.IBNETDISCOVER, rows);
  }

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    Ibnetdiscover reader = new Ibnetdiscover(rows);
    Iterator<String> lines = text.lines().iterator();
    for (long number = 1; lines.hasNext(); number++) {
      reader.read(number, lines.next().strip());
    }
    reader.fabric.finish();
  }

  /** Other lines are settings that say nothing of cables, comments, and the tool's warnings. */
  private void read(long number, String line) {
    Matcher header = DEVICE.matcher(line);
    Matcher cable = CABLE.matcher(line);
    if (header.matches()) {
      device = Guids.parse(header.group(2));
      describe(number, header.group(1), device, header.group(3), lid(header.group(4)));
    } else if (cable.matches() && device != 0) {
      long far = Guids.parse(cable.group(4));
      fabric.connect(
          number,
          new End(device, number(cable.group(1)), guid(cable.group(2)), lid(cable.group(7))),
          new End(far, number(cable.group(5)), guid(cable.group(6)), lid(cable.group(9))),
          "");
    } else if (line.matches("(?:\\[\\d{1,3}\\]|(?:Switch|Ca|Rt)\\s+\\d).*")) {
      rows.refuse(number, "'" + Texts.cut(line, 80) + "' is cut short, or is not ibnetdiscover's");
    }
  }

  private void describe(long line, String type, long guid, @Nullable String text, int lid) {
    String description = text == null ? "" : text;
    if (type.equals("S")) {
      fabric.addSwitch(line, guid, description, lid);
    } else {
      fabric.addAdapter(line, guid, description);
    }
  }

  private static int number(String digits) {
    return Integer.parseInt(digits);
  }

  private static long guid(@Nullable String hex) {
    return hex == null ? 0 : Guids.parse(hex);
  }

  private static int lid(@Nullable String comment) {
    Matcher lid = LID.matcher(comment == null ? "" : comment);
    return lid.find() ? number(lid.group(1)) : 0;
  }
}
