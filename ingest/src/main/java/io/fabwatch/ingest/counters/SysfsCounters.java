package io.fabwatch.ingest.counters;

import io.fabwatch.ingest.text.SysfsFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the snapshot of a node's InfiniBand, RoCE and Cassini ports. */
public final class SysfsCounters {
  /** Cassini's telemetry adds the time of the reading. */
  private static final Pattern VALUE = Pattern.compile("(\\d{1,18})(?:@[\\d.]+)?");

  private SysfsCounters() {}

  /** A line for each port that has a counter to read. */
  public static List<CollectorLine> read(Path root, String node, Instant now) {
    SysfsFiles.requireTree(root);
    String boot =
        SysfsFiles.text(root.resolveSibling("proc/sys/kernel/random/boot_id")).split("-", -1)[0];
    List<CollectorLine> lines = new ArrayList<>();
    for (Path nic : SysfsFiles.children(root.resolve("class/cxi"))) {
      List<Long> restarts =
          SysfsFiles.children(nic.resolve("device/link_restarts")).stream()
              .filter(file -> SysfsFiles.name(file).startsWith("time_"))
              .flatMap(file -> value(file).stream())
              .filter(seconds -> seconds > 0)
              .sorted()
              .toList();
      Map<String, Long> values = values(nic.resolve("device/telemetry"));
      lines.add(new CollectorLine(now, node, SysfsFiles.name(nic), 1, boot, values, restarts));
    }
    for (Path nic : SysfsFiles.children(root.resolve("class/infiniband"))) {
      for (Path port : SysfsFiles.children(nic.resolve("ports"))) {
        if (SysfsFiles.name(port).matches("\\d{1,3}")) {
          lines.add(
              new CollectorLine(
                  now,
                  node,
                  SysfsFiles.name(nic),
                  Integer.parseInt(SysfsFiles.name(port)),
                  boot,
                  values(port.resolve("counters")),
                  List.of()));
        }
      }
    }
    lines.removeIf(line -> line.values().isEmpty() && line.restarts().isEmpty());
    return lines;
  }

  private static Map<String, Long> values(Path folder) {
    Map<String, Long> values = new HashMap<>();
    for (PortCounter counter : PortCounter.values()) {
      value(folder.resolve(counter.file)).ifPresent(value -> values.put(counter.file, value));
    }
    return values;
  }

  /** Empty for a file that is missing, or that says "N/A (no PMA)". */
  private static Optional<Long> value(Path file) {
    Matcher value = VALUE.matcher(SysfsFiles.text(file));
    return value.matches() ? Optional.of(Long.valueOf(value.group(1))) : Optional.empty();
  }
}
