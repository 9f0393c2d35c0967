package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.inventory.DiscoveredFabric.End;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code iblinkinfo}: a line for each port, either under a heading for its switch or adapter,
 * or with {@code -l} whole. Only the latter gives the far end's GUID, and only the former says what
 * is a switch.
 */
final class Iblinkinfo {
  private static final String GUID = "(?:(0x\\p{XDigit}{1,16}) +)?";
  private static final String PORT = "(\\d{1,8}) +(\\d{1,3})\\[[ \\d]*\\]";
  private static final Pattern START = Pattern.compile("\\d\\[[ \\d]{1,4}\\] {1,3}==\\(");
  private static final Pattern HEADING =
      Pattern.compile("Switch:? (0x\\p{XDigit}{1,16}) ?(.*):|CA: ?(.*):");
  private static final Pattern NEAR =
      Pattern.compile(GUID + "(?:\"(.*)\" +)?" + PORT + " +==\\(.*");
  private static final Pattern FAR = Pattern.compile(GUID + PORT + " \"(.*)\"[^\"]*");
  private static final String ARROW = ")==>";

  /** How a port's line names the far end when it gives no GUID. */
  private record Label(int lid, String description) {}

  private record Seen(long guid, Label label, int number) {}

  private record Cable(long line, Seen near, Seen far) {}

  private final InventoryRows rows;
  private final List<Cable> cables = new ArrayList<>();
  private final Map<Label, Set<Long>> guids = new HashMap<>();
  private final Map<Long, Integer> firstPorts = new HashMap<>();
  private final Set<Long> switches = new HashSet<>();
  private long headingGuid;
  private @Nullable String heading;

  private Iblinkinfo(InventoryRows rows) {
    this.rows = rows;
  }

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    Iblinkinfo reader = new Iblinkinfo(rows);
    Iterator<String> lines = text.lines().iterator();
    for (long number = 1; lines.hasNext(); number++) {
      reader.read(number, lines.next().strip());
    }
    reader.finish();
  }

  private void read(long number, String line) {
    Matcher header = HEADING.matcher(line);
    if (header.matches()) {
      headingGuid = guid(header.group(1), 0);
      heading = header.group(header.group(1) != null ? 2 : 3);
      switches.add(headingGuid);
    } else if (recognises(line) && !readPort(number, line)) {
      rows.refuse(number, "'" + Texts.cut(line, 80) + "' is cut short, or lacks its heading");
    }
  }

  private boolean readPort(long number, String line) {
    int arrow = line.indexOf(ARROW);
    Matcher near = NEAR.matcher(line.substring(0, Math.max(arrow, 0)));
    if (!near.matches()) {
      return false;
    }
    String description = near.group(2) != null ? near.group(2) : heading;
    long guid = guid(near.group(1), headingGuid);
    if (description == null || guid == 0) {
      return false;
    }
    Seen own = seen(guid, near.group(3), near.group(4), description);
    String rest = line.substring(arrow + ARROW.length()).strip();
    Matcher far = FAR.matcher(rest);
    if (far.matches()) {
      Seen other = seen(guid(far.group(1), 0), far.group(2), far.group(3), far.group(4));
      cables.add(new Cable(number, own, other));
      return true;
    }
    return rest.startsWith("["); // A port that is down has no far end.
  }

  /** Each port of an adapter has its own GUID, so what has several ports is a switch. */
  private Seen seen(long guid, String lid, String port, String description) {
    Label label = new Label(Integer.parseInt(lid), description.strip());
    Seen seen = new Seen(guid, label, Integer.parseInt(port));
    if (guid != 0) {
      guids.computeIfAbsent(label, key -> new HashSet<>()).add(guid);
      if (firstPorts.computeIfAbsent(guid, key -> seen.number()) != seen.number()) {
        switches.add(guid);
      }
    }
    return seen;
  }

  private void finish() {
    DiscoveredFabric fabric = new DiscoveredFabric(InventorySource.IBLINKINFO, rows);
    for (Cable cable : cables) {
      Seen far = cable.far();
      // With --switches-only, an adapter has no line of its own to give its GUID.
      Set<Long> known =
          far.guid() != 0
              ? Set.of(far.guid())
              : guids.computeIfAbsent(far.label(), label -> Set.of(fabric.standIn()));
      if (known.size() == 1) {
        fabric.connect(
            cable.line(),
            end(fabric, cable.line(), cable.near(), cable.near().guid()),
            end(fabric, cable.line(), far, known.iterator().next()),
            "");
      }
    }
    fabric.finish();
  }

  private End end(DiscoveredFabric fabric, long line, Seen seen, long guid) {
    Label label = seen.label();
    if (switches.contains(guid) || label.description().startsWith("MF0;") || seen.number() > 2) {
      fabric.addSwitch(line, guid, label.description(), label.lid());
    } else {
      fabric.addAdapter(line, guid, label.description());
    }
    return new End(guid, seen.number(), guid, label.lid());
  }

  private static long guid(@Nullable String hex, long otherwise) {
    return hex == null ? otherwise : Guids.parse(hex);
  }
}
