package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Ipv6;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.records.CsvTable;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives each address one spelling. A mangled one is refused, or it would accuse the wrong node. */
final class NicAddresses {
  /** Data frames add the ".0". A leading zero suggests hex that lost its prefix. */
  private static final Pattern NUMBER =
      Pattern.compile("0x(\\p{XDigit}{1,8})|(0|[1-9]\\d{0,9})(?:\\.0)?");

  private static final String OCTET = "(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final Pattern IPV4 = Pattern.compile(OCTET + "(?:\\." + OCTET + "){3}");
  private static final Set<String> NONE = Set.of("", "-", "n/a", "na", "none", "null");

  // What a NIC reports until the fabric's manager has given it an address.
  private static final long NO_NIC_ADDRESS = 0xffffffffL;
  private static final Set<Long> NO_LID = Set.of(0L, 0xffffL);
  private static final String NO_GUID = ":0000:0000:0000:0000";

  private NicAddresses() {}

  /** The row's cells, less the addresses that stand for "none". */
  static Map<String, String> normalised(CsvTable.Row row) {
    Map<String, String> cells = new HashMap<>(row.cells());
    cells.put("nic_address", read(row, "nic_address", "0x4aaf2 or 305906", NicAddresses::nic));
    cells.put("lid", lids(row, "lid"));
    cells.put("ip", read(row, "ip", "10.1.0.7 or fd00::7", NicAddresses::ip));
    cells.put("gid", read(row, "gid", "fe80::c42:a103:0:7", NicAddresses::gid));
    cells.values().removeIf(String::isEmpty);
    return cells;
  }

  /** The LIDs in a cell, in decimal and with commas between them. */
  static String lids(CsvTable.Row row, String column) {
    return read(row, column, "27 or 0x1b", NicAddresses::lid);
  }

  /** RoCE makes a GID of each IPv4 address of a port. */
  static String ipsIn(String gids) {
    return Stream.of(gids.split(",", -1))
        .flatMap(gid -> Ipv6.spell(gid).stream())
        .filter(IPV4.asMatchPredicate())
        .collect(joining(","));
  }

  /** {@code spelling} gives nothing for a malformed address, and "" for an unassigned one. */
  private static String read(
      CsvTable.Row row,
      String column,
      String example,
      Function<String, Optional<String>> spelling) {
    String cell = row.cells().getOrDefault(column, "");
    // A NIC has one fabric address, so a comma in that is a thousands separator.
    Stream<String> items =
        column.equals("nic_address") ? Stream.of(cell) : Stream.of(cell.split(",", -1));
    String cause = "'%s' is '%s'; write it as %s";
    return items
        .map(item -> item.strip().toLowerCase(Locale.ROOT))
        .filter(item -> !NONE.contains(item))
        .map(spelling)
        .map(
            address ->
                address.orElseThrow(
                    () -> row.error(cause.formatted(column, Texts.cut(cell, 80), example))))
        .filter(address -> !address.isEmpty())
        .distinct()
        .collect(joining(","));
  }

  private static Optional<String> nic(String text) {
    return number(text)
        .filter(number -> number <= NO_NIC_ADDRESS)
        .map(number -> number == NO_NIC_ADDRESS ? "" : "0x" + Long.toHexString(number));
  }

  /** Omni-Path's LIDs have 24 bits. */
  private static Optional<String> lid(String text) {
    return number(text)
        .filter(number -> number < 1 << 24)
        .map(number -> NO_LID.contains(number) ? "" : number.toString());
  }

  private static Optional<String> ip(String text) {
    return Optional.of(text.replaceFirst("/\\d{1,3}$", ""))
        .filter(ip -> IPV4.matcher(ip).matches() || Ipv6.spell(ip).isPresent());
  }

  private static Optional<String> gid(String text) {
    return Ipv6.spell(text).map(NicAddresses::padded).map(gid -> gid.endsWith(NO_GUID) ? "" : gid);
  }

  private static Optional<Long> number(String text) {
    Matcher number = NUMBER.matcher(text);
    if (!number.matches()) {
      return Optional.empty();
    }
    String hex = number.group(1);
    return Optional.of(hex != null ? Long.parseLong(hex, 16) : Long.parseLong(number.group(2)));
  }

  /** Eight groups of four digits, as sysfs prints a GID. */
  private static String padded(String address) {
    if (address.contains(".")) {
      Object[] octets = Stream.of(address.split("\\.", -1)).map(Integer::valueOf).toArray();
      return "0000:0000:0000:0000:0000:ffff:%02x%02x:%02x%02x".formatted(octets);
    }
    return Stream.of(address.split(":", -1))
        .map(group -> "0".repeat(4 - group.length()) + group)
        .collect(joining(":"));
  }
}
