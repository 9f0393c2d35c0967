package io.fabwatch.core.node;

import io.fabwatch.core.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One item of a hostlist, such as {@code r[1-2]n[01-16]}, which is measured before it is expanded.
 */
final class HostPattern {
  /** The longest name in DNS. */
  private static final int NAME_LIMIT = 253;

  private static final Pattern RANGE = Pattern.compile("(\\d{1,18})(?:-(\\d{1,18}))?");

  private record Range(long from, long to, int width) {}

  private record Bracket(String before, List<Range> ranges) {}

  private final List<Bracket> brackets = new ArrayList<>();
  private final String tail;
  private int count = 1;

  /** The brackets of {@code item} must be balanced. */
  HostPattern(String item) {
    int at = 0;
    int longest = 0;
    for (int open = item.indexOf('['); open >= 0; open = item.indexOf('[', at)) {
      int close = item.indexOf(']', open);
      List<Range> ranges = new ArrayList<>();
      long numbers = 0;
      int digits = 0;
      for (String text : item.substring(open + 1, close).split(",", -1)) {
        Range range = range(text);
        ranges.add(range);
        numbers = Hostlist.limited(numbers + range.to() - range.from() + 1);
        digits = Math.max(digits, Hostlist.padded(range.to(), range.width()).length());
      }
      count = Hostlist.limited(count * numbers);
      longest = checkedLength(longest + open - at + digits);
      brackets.add(new Bracket(item.substring(at, open), ranges));
      at = close + 1;
    }
    tail = item.substring(at);
    checkedLength(longest + tail.length());
  }

  int count() {
    return count;
  }

  void addTo(List<String> hosts) {
    addTo(hosts, new StringBuilder(), 0);
  }

  private void addTo(List<String> hosts, StringBuilder name, int next) {
    if (next == brackets.size()) {
      hosts.add(name.append(tail).toString());
      return;
    }
    int stem = name.append(brackets.get(next).before()).length();
    for (Range range : brackets.get(next).ranges()) {
      for (long n = range.from(); n <= range.to(); n++) {
        name.setLength(stem);
        addTo(hosts, name.append(Hostlist.padded(n, range.width())), next + 1);
      }
    }
  }

  private static Range range(String text) {
    Matcher range = RANGE.matcher(text.strip());
    if (!range.matches()) {
      throw new IllegalArgumentException(
          "'" + Texts.cut(text, 80) + "' is not a number or a range");
    }
    long from = Long.parseLong(range.group(1));
    long to = range.group(2) == null ? from : Long.parseLong(range.group(2));
    if (to < from) {
      throw new IllegalArgumentException("the range " + range.group() + " runs backwards");
    }
    return new Range(from, to, range.group(1).length());
  }

  private static int checkedLength(int length) {
    if (length > NAME_LIMIT) {
      throw new IllegalArgumentException("a name is longer than " + NAME_LIMIT + " characters");
    }
    return length;
  }
}
