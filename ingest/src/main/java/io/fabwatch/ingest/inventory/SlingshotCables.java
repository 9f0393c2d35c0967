package io.fabwatch.ingest.inventory;

import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.inventory.CableRows.End;
import io.fabwatch.ingest.inventory.CableRows.Owner;
import io.fabwatch.ingest.records.CsvTable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads Slingshot's point-to-point file, Shasta_system_hsn_pt_pt.csv: a row for each cable. */
final class SlingshotCables {
  private static final Pattern HEADER = Pattern.compile("(?i)src_conn_a\"?[,;\\t]");
  private static final Pattern JACK = Pattern.compile("(x\\d+c\\d+r\\d+)(j\\d+(?:p\\d)?)");
  private static final Pattern NIC = Pattern.compile("(x\\d\\w{1,40})h(\\d+)");
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<=[a-z])0+(?=\\d)");
  private static final Set<String> NONE = Set.of("none", "n/a");

  private SlingshotCables() {}

  static boolean recognises(String text) {
    return HEADER.matcher(text).find();
  }

  static void read(String text, InventoryRows rows) {
    // The preamble may be long, and quotes a whole 'git status'. Blank lines keep the numbering.
    String table = text.replaceAll("(?m)^\"?#.*$", "");
    CsvTable.of(rows.file(), table, Set.of("src_conn_a"), "it must name src_conn_a and dst_conn_a")
        .forEach(row -> add(row, rows), rows.refusals());
  }

  /**
   * A jack has two ports, and a split cable takes them to two places. Which is p0 is not known, so
   * they are a and b, after the file's columns.
   */
  private static void add(CsvTable.Row row, InventoryRows rows) {
    List<End> from = ends(row, "src");
    List<End> to = ends(row, "dst");
    if (from.isEmpty() || to.isEmpty()) {
      throw row.error("the cable lacks an end");
    }
    int legs = Math.max(from.size(), to.size());
    for (int leg = 0; leg < legs; leg++) {
      End one = leg(from, leg, legs);
      End other = leg(to, leg, legs);
      String group = row.cells().getOrDefault(one.isSwitch() ? "src_group" : "dst_group", "");
      Map<String, String> cells = group.matches("\\d+") ? Map.of("group", "g" + group) : Map.of();
      // The file lists a cable once, but is the whole plan of both its switches.
      rows.cables().add(InventorySource.SLINGSHOT, row.line(), one, other, "", cells);
      if (one.isSwitch() && other.isSwitch()) {
        rows.cables().add(InventorySource.SLINGSHOT, row.line(), other, one, "", cells);
      }
    }
  }

  private static End leg(List<End> ends, int leg, int legs) {
    if (ends.size() == legs) {
      return ends.get(leg);
    }
    Port jack = ends.get(0).port();
    return End.of(new Port(jack.owner(), jack.name() + "ab".charAt(leg)), ends.get(0).owner());
  }

  private static List<End> ends(CsvTable.Row row, String side) {
    return Stream.of("_conn_a", "_conn_b")
        .flatMap(column -> Stream.ofNullable(row.find(side + column)))
        .map(name -> name.toLowerCase(Locale.ROOT))
        .filter(name -> !NONE.contains(name))
        .map(name -> end(row, name))
        .distinct()
        .toList();
  }

  private static End end(CsvTable.Row row, String name) {
    String xname = LEADING_ZEROS.matcher(name.replace(".", "")).replaceAll("");
    Matcher jack = JACK.matcher(xname);
    Matcher nic = NIC.matcher(xname);
    if (jack.matches()) {
      return End.of(new Port(jack.group(1), jack.group(2)), Owner.SWITCH);
    }
    if (nic.matches()) {
      return End.of(new Port(nic.group(1), "hsn" + nic.group(2)), Owner.NODE);
    }
    throw row.error(
        "'" + Texts.cut(name, 40) + "' is no jack like x1c0r3j9, and no NIC like x1c0s0b0n0h0");
  }
}
