package io.fabwatch.ingest.counters;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.state.RecentResults;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Picks the lines of snapshots out of the logs, and dates them. A large fabric prints them by the
 * hundred thousand, so they bypass the rules. Safe for many threads.
 */
public final class CounterLines {
  private static final int FILE_NAMES = 256;
  private static final Pattern TIME_IN_NAME =
      Pattern.compile(
          "(20\\d\\d)-?(\\d\\d)-?(\\d\\d)[T_-](\\d\\d)[:-]?(\\d\\d)[:-]?(\\d\\d)(Z|[+-]\\d\\d:?\\d\\d)?(?!\\d)");

  private record FileName(boolean jobOutput, Optional<Instant> time) {}

  private final ParseSettings settings;
  private final RecentResults<String, FileName> names =
      new RecentResults<>(FILE_NAMES, this::readName);

  public CounterLines(ParseSettings settings) {
    this.settings = settings;
  }

  /** Null for any other line. Throws {@link Undecodable} if a collector's line is damaged. */
  public @Nullable CounterLine read(ReceivedLine received) {
    LogLine line = received.line();
    String text = IbQueryErrors.relevant(line.message());
    if (text == null) {
      text = CollectorLine.within(line.message());
    }
    if (text == null) {
      return null;
    }
    FileName name = names.get(requireNonNullElse(line.file(), ""));
    if (line.job() != null || name.jobOutput()) {
      return null; // A job can print anything.
    }
    String host = line.host();
    Instant time = line.timestamp();
    TimeSource source = TimeSource.SHIPPER;
    if (CollectorLine.isOne(text)) {
      CollectorLine own = CollectorLine.parse(text);
      host = own.node();
      time = own.time();
      source = TimeSource.LINE;
    } else if (time == null) {
      time = name.time().orElse(received.arrived());
      source = name.time().isPresent() ? TimeSource.LINE : TimeSource.ARRIVAL;
    }
    return new CounterLine(
        requireNonNullElse(line.cluster(), settings.cluster()),
        host,
        received.readFrom() != null ? received.readFrom() : line.file(),
        received.number(),
        time,
        source,
        text);
  }

  /** What the files of one command's snapshots have in common. */
  static String withoutTime(String file) {
    return TIME_IN_NAME.matcher(file).replaceAll("");
  }

  private FileName readName(String file) {
    Instant time = null;
    for (Matcher found = TIME_IN_NAME.matcher(file); found.find(); ) {
      time =
          settings
              .times()
              .read(TIME_IN_NAME.matcher(found.group()).replaceFirst("$1-$2-$3T$4:$5:$6$7"));
    }
    return new FileName(settings.fileNames().jobOf(file) != null, Optional.ofNullable(time));
  }
}
