package io.fabwatch.ingest.files;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.ReceivedLine;
import java.io.File;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Matches the files that are dumps of a flight recorder, and not logs. Safe for many threads. */
final class DumpMatcher {
  private final ParseSettings settings;
  private final LineMatcher matcher;

  DumpMatcher(ParseSettings settings) {
    this.settings = settings;
    matcher = new LineMatcher(settings);
  }

  /**
   * Returns whether the file is a dump. It names no job, so it belongs to the only job whose output
   * is in its folder or among {@code given}, and otherwise with the other dumps of its folder.
   */
  boolean read(String name, List<String> given, Instant now, MatchListener matches) {
    // A pipe cannot be read twice.
    Optional<List<String>> dump =
        new File(name).isFile() ? FlightRecorderDump.lines(name) : Optional.empty();
    if (dump.isEmpty()) {
      return false;
    }
    String folder = folderOf(name);
    String job =
        onlyJob(given.stream().filter(other -> folderOf(other).equals(folder)))
            .or(() -> onlyJob(given.stream()))
            .orElse(null);
    int position = 0;
    for (String text : dump.get()) {
      LogLine line = new LogLine(null, null, null, folder, null, job, null, text);
      List<MatchedLine> matched =
          matcher.match(new ReceivedLine(line, 0, position++, now, name, 1L, false));
      if (!matched.isEmpty()) {
        matches.matched(matched);
      }
    }
    return true;
  }

  private Optional<String> onlyJob(Stream<String> files) {
    List<String> jobs =
        files
            .map(settings.fileNames()::jobOf)
            .filter(Objects::nonNull)
            .distinct()
            .limit(2)
            .toList();
    return jobs.size() == 1 ? Optional.of(jobs.get(0)) : Optional.empty();
  }

  private static String folderOf(String file) {
    return file.contains("/") ? file.substring(0, file.lastIndexOf('/') + 1) : "./";
  }
}
