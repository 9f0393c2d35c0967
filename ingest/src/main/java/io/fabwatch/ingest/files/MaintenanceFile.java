package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.ingest.text.YamlNode;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Maintenance windows in the JSON that the API gives: {@code {"windows": [...]}}. */
public final class MaintenanceFile {
  private MaintenanceFile() {}

  /** JSON is YAML, and the YAML reader knows each value's line. */
  public static List<Maintenance> read(String file, Times times) {
    return YamlNode.parse(file, TextFile.readWhole(file).replace('\t', ' '))
        .orElseThrow(() -> new BadInput(file + ": it is empty"))
        .get("windows")
        .items()
        .stream()
        .flatMap(item -> window(item, times).stream())
        .toList();
  }

  /** A window that was called off before it began has no length. */
  private static Optional<Maintenance> window(YamlNode item, Times times) {
    Instant start = time(item.get("start"), times);
    Instant end = time(item.get("end"), times);
    try {
      return start.equals(end)
          ? Optional.empty()
          : Optional.of(
              Maintenance.of(
                  item.optionalText("cluster"),
                  requireNonNullElse(item.optionalText("hosts"), ""),
                  item.list("switches").stream().map(YamlNode::text).toList(),
                  item.list("links").stream().map(YamlNode::text).toList(),
                  item.list("signatures").stream().map(YamlNode::text).toList(),
                  start,
                  end,
                  requireNonNullElse(item.optionalText("author"), "unknown"),
                  requireNonNullElse(item.optionalText("reason"), "unknown")));
    } catch (IllegalArgumentException e) {
      throw item.error(requireNonNull(e.getMessage()));
    }
  }

  private static Instant time(YamlNode value, Times times) {
    Instant time = times.readAny(value.text());
    if (time == null) {
      throw value.error("'" + value.text() + "' is not a time");
    }
    return time;
  }
}
