package io.fabwatch.ingest.match;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.ingest.rules.MessagePart;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line that a rule matched, or one of several messages glued on such a line. It holds all that
 * assembly needs, so a stored one outlives a change of rules.
 *
 * @param id the line's identity
 * @param repeatable whether a second delivery would have the same id
 * @param leads whether it is the first of its line, and so the one that is counted
 */
public record MatchedLine(
    String id, boolean repeatable, boolean leads, Origin place, Timing moment, Fields reading) {

  /**
   * Where a line was found.
   *
   * @param source lines are assembled only within a source
   * @param origin the name of the file or shipper it came from; null if nothing tells
   * @param system whether it is from a node's own log
   */
  public record Origin(
      String cluster,
      String source,
      @Nullable String origin,
      @Nullable String file,
      @Nullable Long line,
      @Nullable Long offset,
      long sequence,
      boolean system,
      Instant arrived) {}

  /**
   * When a line was printed.
   *
   * @param lineTime the time in the message itself
   * @param printed the outermost time on the line
   * @param printedAgain when the clock showed that time again, if it was then put back
   */
  public record Timing(
      Instant time,
      TimeSource source,
      @Nullable Instant lineTime,
      @Nullable Instant printed,
      @Nullable Instant printedAgain) {}

  /**
   * What a rule read in a line.
   *
   * @param label the rank that a launcher or a shipper put on the line
   * @param fields what the line itself says
   * @param defaults what its surroundings suggest, for fields that no line of the message gives
   */
  public record Fields(
      String rule,
      boolean generic,
      @Nullable EventClass eventClass,
      @Nullable MessagePart part,
      @Nullable String label,
      Map<String, String> fields,
      Map<String, String> defaults,
      String text) {}

  public MatchedLine at(Instant time, TimeSource source) {
    return new MatchedLine(
        id,
        repeatable,
        leads,
        place,
        new Timing(time, source, moment.lineTime(), moment.printed(), moment.printedAgain()),
        reading);
  }

  /** This matched line with a default set, or removed if {@code value} is null. */
  public MatchedLine withDefault(String field, @Nullable String value) {
    Map<String, String> defaults = new HashMap<>(reading.defaults());
    defaults.compute(field, (name, old) -> value);
    Fields r = reading;
    return new MatchedLine(
        id,
        repeatable,
        leads,
        place,
        moment,
        new Fields(
            r.rule(),
            r.generic(),
            r.eventClass(),
            r.part(),
            r.label(),
            r.fields(),
            defaults,
            r.text()));
  }

  /** This matched line in place of so many that are the same. */
  public MatchedLine copied(int copies) {
    return withDefault(CapturedField.COPIES, Integer.toString(copies));
  }

  /** How many lines it stands for. */
  public int copies() {
    String copies = reading.defaults().get(CapturedField.COPIES);
    return copies == null ? 1 : Integer.parseInt(copies);
  }

  public @Nullable String field(String name) {
    return reading.fields().get(name);
  }
}
