package io.fabwatch.ingest.files;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.event.WaitReport;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ReceivedLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the copies of a line in one file, instead of matching each. Thousands of ranks often print
 * the very same words.
 *
 * <p>A line takes its time and job from the lines before it. So copies are counted only up to the
 * next line that could give them others, and are then passed on as one. Their summary is the same
 * as if each had been passed on.
 */
final class RepeatedLines {
  private static final int MOST_TEXTS = 1024;
  private static final int LONGEST_TEXT = 1000;
  private static final int MOST_COPIES = 1_000_000;

  private static final class Copies {
    final List<MatchedLine> original;
    int count;

    Copies(List<MatchedLine> original) {
      this.original = original;
    }
  }

  private final MatchListener next;
  private final Map<String, Copies> byText = new LinkedHashMap<>();

  RepeatedLines(MatchListener next) {
    this.next = next;
  }

  /** Returns whether a line of plain text is a copy, which then needs no matching. */
  boolean count(String text) {
    Copies copies = byText.get(text);
    if (copies != null && ++copies.count == MOST_COPIES) {
      flush();
    }
    return copies != null;
  }

  /** To be told of each line that matched, before it is passed on. */
  void note(ReceivedLine received, List<MatchedLine> matched) {
    boolean countable =
        !received.repeatable() && matched.stream().allMatch(RepeatedLines::standsAlone);
    if (!countable || byText.size() == MOST_TEXTS) {
      flush();
    }
    String text = received.line().message();
    if (countable && text.length() <= LONGEST_TEXT) {
      byText.put(text, new Copies(matched));
    }
  }

  void flush() {
    for (Copies copies : byText.values()) {
      if (copies.count > 0) {
        next.matched(copies.original.stream().map(line -> line.copied(copies.count)).toList());
      }
    }
    byText.clear();
  }

  /**
   * Whether it is a whole message that tells the lines after it nothing, and whose own place in the
   * file has no meaning.
   */
  private static boolean standsAlone(MatchedLine line) {
    return line.reading().part() == null
        && line.reading().label() == null
        && line.reading().eventClass() != EventClass.PLACEMENT
        && line.moment().source() == TimeSource.ARRIVAL
        && line.field(WaitReport.DETAIL) == null
        && line.field(CapturedField.JOB) == null
        && line.field(CapturedField.COUNT) == null
        && !line.reading().defaults().containsKey(CapturedField.COUNT)
        && !line.place().system();
  }
}
