package io.fabwatch.app.faults;

import io.fabwatch.core.inventory.Nic;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A simulated machine of 10,000 nodes with four NICs each: more than RocksDB keeps in memory. */
final class LargeInventory {
  private static final int NICS = 40_000;

  private LargeInventory() {}

  /** The nodes are {@code prefix} with a number from 1. Neighbours are on different switches. */
  static List<Nic> of(String cluster, String prefix) {
    return IntStream.range(0, NICS)
        .mapToObj(
            nic ->
                new Nic(
                    cluster,
                    prefix + (nic / 4 + 1),
                    "csv",
                    "cxi" + nic % 4,
                    nic % 4,
                    null,
                    Map.of(
                        "nic_address", "0x" + Integer.toHexString(0x100000 + nic),
                        "switch", prefix + "-switch" + nic % 2500,
                        "nic_firmware", "1.5.41",
                        "shs", "11.0.2",
                        "libfabric", "1.20.1")))
        .toList();
  }
}
