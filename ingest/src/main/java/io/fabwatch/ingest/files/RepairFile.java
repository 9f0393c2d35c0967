package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Repair;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.ingest.text.YamlNode;
import java.time.Instant;
import java.util.List;

/** Repairs in the JSON that the API gives: {@code {"repairs": [...]}}. */
public final class RepairFile {
  /** A repair, with its file and line. */
  public record Entry(Repair repair, String where) {}

  private RepairFile() {}

  /** A repair with no time happened {@code now}, as in the API. */
  public static List<Entry> read(String file, Times times, Instant now) {
    return YamlNode.parse(file, TextFile.readWhole(file).replace('\t', ' '))
        .orElseThrow(() -> new BadInput(file + ": it is empty"))
        .get("repairs")
        .items()
        .stream()
        .map(item -> new Entry(repair(item, times, now), item.where()))
        .toList();
  }

  private static Repair repair(YamlNode item, Times times, Instant now) {
    // A misspelt time would otherwise mean now, and end strikes that came after the repair.
    item.allowing("component", "author", "text", "time", "cluster", "id", "failed_again");
    try {
      return Repair.of(
          item.optionalText("cluster"),
          item.optionalText("component"),
          item.find("time").map(value -> time(value, times, now)).orElse(now),
          item.optionalText("author"),
          item.optionalText("text"));
    } catch (InvalidField e) {
      throw item.find(e.field()).orElse(item).error(requireNonNull(e.getMessage()));
    }
  }

  private static Instant time(YamlNode value, Times times, Instant now) {
    Instant time = times.readAny(value.text());
    if (time == null) {
      throw value.error(InvalidField.quoted(value.text()) + " is not a time");
    }
    // A mistyped year would end every strike of the part.
    if (time.isAfter(now.plus(Repair.CLOCK_SLACK))) {
      throw value.error("'time' is in the future: " + time);
    }
    return time;
  }
}
