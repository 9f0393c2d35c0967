package io.fabwatch.ingest.match;

import io.fabwatch.ingest.rules.Frame;
import io.fabwatch.ingest.rules.Regex;
import io.fabwatch.ingest.rules.RuleFilter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Takes a line apart with the frames that could match it: strips prefixes, and separates glued
 * messages.
 */
public record PrefixStripper(RuleFilter.Candidates frames) {
  /** More than any real stack of prefixes or glued messages; they bound the work on a line. */
  private static final int PREFIX_LIMIT = 12;

  private static final int PIECE_LIMIT = 256;

  /**
   * One message's text.
   *
   * @param prefix the fields of its prefixes; where they disagree, the innermost
   * @param stamp the time in its outermost prefix that has one
   */
  public record Piece(String text, Map<String, String> prefix, @Nullable String stamp) {}

  public List<Piece> pieces(String line) {
    Piece whole = strip(new Piece(line, Map.of(), null));
    if (frames.boundaries().isEmpty()) {
      return List.of(whole);
    }
    List<Piece> pieces = new ArrayList<>();
    Piece previous = whole;
    int start = 0;
    for (int end : ends(whole.text())) {
      Piece glued =
          new Piece(whole.text().substring(start, end), previous.prefix(), previous.stamp());
      previous = start == 0 ? glued : strip(glued);
      pieces.add(previous);
      start = end;
    }
    return pieces;
  }

  /** The fields of the emitter's own header; the first header that gives a field wins. */
  public Map<String, String> header(String text) {
    Map<String, String> fields = new HashMap<>();
    for (Frame header : frames.headers()) {
      Regex.Match match = header.pattern().find(text, 0);
      if (match != null) {
        match.groups().forEach(fields::putIfAbsent);
      }
      if (fields.containsKey(CapturedField.HOST)) {
        break; // A line has one reporter.
      }
    }
    return fields;
  }

  private Piece strip(Piece piece) {
    Map<String, String> fields = new HashMap<>(piece.prefix());
    String stamp = piece.stamp();
    String text = piece.text().strip();
    for (int depth = 0; depth < PREFIX_LIMIT; depth++) {
      Regex.Match match = firstPrefix(text);
      if (match == null) {
        break;
      }
      fields.putAll(match.groups());
      stamp = stamp != null ? stamp : fields.get(CapturedField.TIME);
      if (match.end() == 0) {
        break; // It only looked ahead, to give its fields and leave its text for the rules.
      }
      text = text.substring(match.end()).strip();
    }
    return new Piece(text, fields, stamp);
  }

  private Regex.@Nullable Match firstPrefix(String text) {
    for (Frame prefix : frames.prefixes()) {
      Regex.Match match = prefix.pattern().atStart(text);
      if (match != null && (match.end() > 0 || !match.groups().isEmpty())) {
        return match;
      }
    }
    return null;
  }

  private SortedSet<Integer> ends(String text) {
    SortedSet<Integer> ends = new TreeSet<>();
    for (Frame boundary : frames.boundaries()) {
      Regex.Match match = boundary.pattern().find(text, 0);
      while (match != null && ends.size() < PIECE_LIMIT) {
        ends.add(match.start());
        match = match.end() > match.start() ? boundary.pattern().find(text, match.end()) : null;
      }
    }
    ends.remove(0);
    ends.add(text.length());
    return ends;
  }
}
