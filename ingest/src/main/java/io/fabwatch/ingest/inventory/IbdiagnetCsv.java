package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Guids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.inventory.DiscoveredFabric.End;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads ibdiagnet2.db_csv, whose tables stand between START_NAME and END_NAME. */
final class IbdiagnetCsv {
  private static final Pattern START = Pattern.compile("(?m)^START_(?:NODES|LINKS)[ \\t]*$");
  private static final String SWITCH = "2";
  private static final Set<String> NO_SERIAL = Set.of("", "n/a", "na");

  /** Makers' texts in CABLE_INFO may hold stray quotation marks. */
  private static final CSVFormat LENIENT =
      CSVFormat.RFC4180.builder().setLenientEof(true).setTrailingData(true).get();

  private record PortId(long guid, int number) {}

  private final String text;
  private final InventoryRows rows;
  private final DiscoveredFabric fabric;
  private final Map<PortId, End> ports = new HashMap<>();
  private final Map<Long, Integer> lids = new HashMap<>();
  private final Map<PortId, String> serials = new HashMap<>();

  private IbdiagnetCsv(String text, InventoryRows rows) {
    this.text = text;
    this.rows = rows;
    this.fabric = new DiscoveredFabric(InventorySource.IBDIAGNET, rows);
  }

  static boolean recognises(String text) {
    return START.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    IbdiagnetCsv reader = new IbdiagnetCsv(text, rows);
    reader.table("PORTS", reader::addPort);
    reader.table("CABLE_INFO", reader::addSerial);
    reader.table("NODES", reader::addDevice);
    reader.table("LINKS", reader::addLink);
    reader.fabric.finish();
  }

  private void addPort(CsvTable.Row row) {
    PortId id = port(row, "nodeguid", "portnum");
    String given = row.cells().getOrDefault("lid", "");
    int lid = given.matches("\\d{1,8}") ? Integer.parseInt(given) : 0;
    long portGuid = Guids.parse(row.cells().getOrDefault("portguid", ""));
    ports.put(id, new End(id.guid(), id.number(), portGuid, lid));
    // A switch's LID is that of its port 0, which some releases repeat for its other ports.
    if (id.number() == 0 || !lids.containsKey(id.guid())) {
      lids.put(id.guid(), lid);
    }
  }

  private void addSerial(CsvTable.Row row) {
    String serial = row.cells().getOrDefault("sn", "");
    if (!NO_SERIAL.contains(serial.toLowerCase(Locale.ROOT))) {
      serials.put(port(row, "nodeguid", "portnum"), serial);
    }
  }

  private void addDevice(CsvTable.Row row) {
    long guid = guid(row, "nodeguid");
    String description = row.cells().getOrDefault("nodedesc", "");
    if (row.get("nodetype").equals(SWITCH)) {
      fabric.addSwitch(row.line(), guid, description, lids.getOrDefault(guid, 0));
    } else {
      fabric.addAdapter(row.line(), guid, description);
    }
  }

  /** A link is listed once. A fibre has a transceiver, and so a serial number, at each end. */
  private void addLink(CsvTable.Row row) {
    PortId one = port(row, "nodeguid1", "portnum1");
    PortId other = port(row, "nodeguid2", "portnum2");
    String serial =
        String.join(
            ",",
            List.of(one, other).stream()
                .filter(serials::containsKey)
                .map(serials::get)
                .distinct()
                .toList());
    fabric.connect(row.line(), end(one), end(other), serial);
    fabric.connect(row.line(), end(other), end(one), serial);
  }

  private End end(PortId id) {
    return ports.getOrDefault(id, new End(id.guid(), id.number(), 0, 0));
  }

  private void table(String name, Consumer<CsvTable.Row> action) {
    Iterator<String> lines = text.lines().iterator();
    long start = 0;
    List<String> columns = List.of();
    for (long number = 1; lines.hasNext(); number++) {
      String line = lines.next().strip();
      if (line.equals("START_" + name) || line.equals("END_" + name)) {
        start = line.startsWith("START_") ? number : 0;
        columns = List.of();
      } else if (start > 0 && line.startsWith("START_")) {
        break;
      } else if (start > 0 && columns.isEmpty()) {
        columns = cells(line).stream().map(CsvTable::columnName).toList();
      } else if (start > 0 && !line.isEmpty()) {
        CsvTable.Row row = row(number, columns, cells(line));
        rows.refusals().attempt(number, () -> action.accept(row));
      }
    }
    if (start > 0) {
      throw new BadInput(rows.file(), start, "no END_" + name + " follows; is the file whole?");
    }
  }

  private CsvTable.Row row(long number, List<String> columns, List<String> cells) {
    Map<String, String> named = new HashMap<>();
    for (int i = 0; i < Math.min(columns.size(), cells.size()); i++) {
      named.put(columns.get(i), cells.get(i).strip());
    }
    return new CsvTable.Row(rows.file(), number, named);
  }

  private static List<String> cells(String line) {
    try (CSVParser parser = CSVParser.parse(line, LENIENT)) {
      return parser.stream().flatMap(record -> record.stream()).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static PortId port(CsvTable.Row row, String guidColumn, String numberColumn) {
    String number = row.get(numberColumn);
    if (!number.matches("\\d{1,3}")) {
      throw row.error("'" + numberColumn + "' is '" + Texts.cut(number, 40) + "', not a port");
    }
    return new PortId(guid(row, guidColumn), Integer.parseInt(number));
  }

  private static long guid(CsvTable.Row row, String column) {
    long guid = Guids.parse(row.get(column));
    if (guid == 0) {
      throw row.error("'" + column + "' is '" + Texts.cut(row.get(column), 40) + "', not a GUID");
    }
    return guid;
  }
}
