package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterLines;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.ReceivedLine;
import io.fabwatch.ingest.shipper.FileRecords;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Content;
import io.fabwatch.ingest.text.LineFilter;
import io.fabwatch.ingest.text.LineReader;
import io.fabwatch.ingest.text.NotText;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stateless half of parsing a file, plain or JSON Lines. Safe for many threads. */
final class FileMatcher {
  /** The suffix of logrotate's {@code dateext}. */
  private static final Pattern ROTATED =
      Pattern.compile("-(20\\d\\d)-?(\\d\\d)-?(\\d\\d)(?:\\.gz|\\.bz2|\\.zst)?$");

  private final ParseSettings settings;
  private final LineMatcher matcher;
  private final CounterLines counterLines;
  private final FileParser.Copies copies;

  FileMatcher(ParseSettings settings, FileParser.Copies copies) {
    this.copies = copies;
    this.settings = settings;
    matcher = new LineMatcher(settings);
    counterLines = new CounterLines(settings);
  }

  /** {@code now} dates standard input. */
  void read(String name, Instant now, MatchListener matches) {
    try (TextFile file = TextFile.open(name)) {
      Instant written = Files.isRegularFile(Path.of(name)) ? modified(name) : now;
      read(file, written.truncatedTo(ChronoUnit.MILLIS), null, matches);
    }
  }

  /**
   * {@code written} dates the lines that nothing else does. Throws {@link NotText} for a file that
   * does not look like text and has no line that a rule knows.
   */
  void read(TextFile file, Instant written, @Nullable String job, MatchListener matches) {
    if (file.content() == Content.TEXT) {
      readLines(file, written, job, matches);
      return;
    }
    UntilFirstMatch held = new UntilFirstMatch(matches);
    if (file.content() == Content.BINARY) {
      readLines(file, written, job, held);
    }
    if (!held.hasMatched()) {
      throw new NotText(file.name(), file.content());
    }
  }

  private void readLines(
      TextFile file, Instant written, @Nullable String job, MatchListener matches) {
    RepeatedLines repeats = new RepeatedLines(matches);
    try {
      readLines(file, written, job, repeats, matches);
    } catch (BadInput e) {
      repeats.flush(); // What was read before the damage still counts.
      throw e;
    }
    repeats.flush();
  }

  private void readLines(
      TextFile file,
      Instant written,
      @Nullable String job,
      RepeatedLines repeats,
      MatchListener matches) {
    FileRecords records = new FileRecords(file.name(), settings.fileNames(), settings.times());
    LineFilter lineFilter = settings.catalogue().ruleFilter().lineFilter();
    LogLine outer = new LogLine(null, null, null, file.name(), null, job, null, "");
    for (LineReader.Line line = file.next(); line != null; line = file.next()) {
      try {
        Optional<List<LogLine>> shipped = records.unwrap(line.text(), written);
        List<LogLine> lines =
            shipped.isPresent()
                ? shipped.get()
                : repeats.count(line.text()) ? List.of() : List.of(LogLine.plain(line.text()));
        for (int i = 0; i < lines.size(); i++) {
          match(
              new ReceivedLine(
                  lines.get(i).within(outer),
                  0,
                  line.offset() + i,
                  written,
                  file.name(),
                  line.number(),
                  shipped.isPresent()),
              repeats,
              matches);
        }
      } catch (Undecodable e) {
        matches.undecodable(
            new BadInput(file.name(), line.number(), requireNonNull(e.getMessage())));
      }
      if (records.knowsFormat()) {
        matches.unmatched(file.skip(lineFilter));
      }
    }
  }

  private void match(ReceivedLine received, RepeatedLines repeats, MatchListener matches) {
    CounterLine counters = counterLines.read(received);
    if (counters != null) {
      matches.counters(counters);
      return;
    }
    List<MatchedLine> matchedLines = matcher.match(received);
    if (matchedLines.isEmpty()) {
      matches.unmatched(1);
    } else {
      if (copies == FileParser.Copies.COUNTED) {
        repeats.note(received, matchedLines);
      }
      matches.matched(matchedLines);
    }
  }

  /** A copy has a new modification time, which would give syslog lines the wrong year. */
  private Instant modified(String name) {
    try {
      Instant modified = Files.getLastModifiedTime(Path.of(name)).toInstant();
      Matcher day = ROTATED.matcher(name);
      Instant rotated =
          day.find()
              ? settings
                  .times()
                  .read(day.group(1) + "-" + day.group(2) + "-" + day.group(3) + " 23:59:59")
              : null;
      return rotated != null && rotated.isBefore(modified) ? rotated : modified;
    } catch (IOException e) {
      throw BadInput.of(name, e);
    }
  }
}
