package io.fabwatch.ingest.inventory;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that inventory comes from. */
enum InventorySource {
  CSV,
  JSON,
  CXI_STAT,
  IBV_DEVINFO,
  IBSTAT,
  OFED_INFO,
  SCONTROL,
  TOPOLOGY,
  HSM,
  SYSFS,
  IBNETDISCOVER,
  IBLINKINFO,
  IBDIAGNET,
  SLINGSHOT,
  /** What cabling of any format says of a NIC. As one source, each import follows the last. */
  CABLING,
  /** The stored cables of a switch, from any of the three tools that walk a fabric. */
  DISCOVERED,
  /** The stored cables of a switch, from a plan or a table. */
  WRITTEN;

  /** The column in which fabwatch's own CSV keeps the source. Sites may well have a "source". */
  static final String COLUMN = "fabwatch_source";

  static Optional<InventorySource> named(String word) {
    return Stream.of(values()).filter(source -> source.word().equals(word)).findAny();
  }

  /** Whether it is cabling that a tool found by walking the fabric. */
  boolean discovers() {
    return this == IBNETDISCOVER || this == IBLINKINFO || this == IBDIAGNET || this == DISCOVERED;
  }

  /** Whether it is cabling in a format that has no rows for NICs, so that those are derived. */
  boolean impliesNics() {
    return this == IBNETDISCOVER || this == IBLINKINFO || this == IBDIAGNET || this == SLINGSHOT;
  }

  /** Whether it marks a cable that --dry-run printed, beside a row of its own for the NIC. */
  boolean isCablesOnly() {
    return this == DISCOVERED || this == WRITTEN;
  }

  String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
