package io.fabwatch.ingest.inventory;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The CSV of {@code fabwatch inventory collect}. Its columns are the same on every node, and each
 * line names its node and source, so it survives being joined, prefixed and interleaved.
 */
public final class SysfsCsv {
  private static final List<String> COLUMNS =
      List.of(
          "node",
          InventorySource.COLUMN,
          "device",
          "nic_address",
          "lid",
          "gid",
          "ip",
          "mac",
          "netdev",
          "pci",
          "link_layer",
          "nic_model",
          "nic_part_number",
          "nic_serial",
          "board_id",
          "nic_firmware",
          "driver",
          "driver_build");

  private static final Pattern HEADER =
      Pattern.compile("(?m)(?:^|: )node," + InventorySource.COLUMN + ",");
  private static final Pattern LINE =
      Pattern.compile("(?:\\S+: +)?([^\\s,]+,(?:sysfs|" + InventorySource.COLUMN + "),.*)");
  private static final Pattern PREFIX_OR_BANNER = Pattern.compile("(?m)^(?:[^\\s\"]+: |-{5,}$)");

  private SysfsCsv() {}

  public static String write(List<Nic> nics) {
    return InventoryCsv.write(nics, COLUMNS);
  }

  /** By itself, it is a CSV like any other. */
  static boolean isAmongOtherOutput(String text) {
    return HEADER.matcher(text).find() && PREFIX_OR_BANNER.matcher(text).find();
  }

  /** Other lines are left blank, so that errors name the right line. */
  static String extract(List<String> lines) {
    return lines.stream()
        .map(LINE::matcher)
        .map(line -> line.matches() ? line.group(1) : "")
        .collect(joining("\n"));
  }
}
