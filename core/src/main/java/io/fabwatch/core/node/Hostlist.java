package io.fabwatch.core.node;

import static java.util.Comparator.comparing;

import io.fabwatch.core.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Slurm's notation for sets of hosts, such as {@code nid[0001-0003,0007],login1}. */
public final class Hostlist {
  /** Above the largest machine, which has 158,976 nodes; it stops a typo from filling the heap. */
  public static final int LIMIT = 250_000;

  private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d{1,18})");

  private Hostlist() {}

  public static String compress(Collection<String> hosts) {
    Map<String, SortedSet<String>> numbersByStem = new TreeMap<>();
    SortedSet<String> items = new TreeSet<>();
    for (String host : hosts) {
      Matcher name = NUMBERED.matcher(host);
      if (name.matches()) {
        numbersByStem
            .computeIfAbsent(
                name.group(1),
                stem ->
                    new TreeSet<>(
                        comparing(String::length).thenComparing(Comparator.naturalOrder())))
            .add(name.group(2));
      } else {
        items.add(host);
      }
    }
    numbersByStem.forEach(
        (stem, numbers) ->
            items.add(
                numbers.size() == 1
                    ? stem + numbers.first()
                    : stem + "[" + ranges(List.copyOf(numbers)) + "]"));
    return String.join(",", items);
  }

  /** The hosts of a list; throws {@link IllegalArgumentException} with what is wrong with it. */
  public static List<String> expand(String hostlist) {
    List<String> hosts = new ArrayList<>();
    patterns(hostlist).forEach(pattern -> pattern.addTo(hosts));
    return hosts;
  }

  /** The size of {@link #expand}'s result, without its cost. Throws as that does. */
  public static int count(String hostlist) {
    return patterns(hostlist).stream().mapToInt(HostPattern::count).sum();
  }

  public static String padded(long number, int width) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }

  static int limited(long count) {
    if (count > LIMIT) {
      throw new IllegalArgumentException("it names more than " + Words.count(LIMIT, "host"));
    }
    return (int) count;
  }

  private static List<HostPattern> patterns(String hostlist) {
    List<HostPattern> patterns = new ArrayList<>();
    long count = 0;
    int start = 0;
    boolean inBrackets = false;
    for (int i = 0; i <= hostlist.length(); i++) {
      char c = i < hostlist.length() ? hostlist.charAt(i) : ',';
      if (c == '[' || c == ']') {
        if (inBrackets == (c == '[')) {
          throw new IllegalArgumentException("unbalanced '" + c + "'");
        }
        inBrackets = !inBrackets;
      } else if (c == ',' && !inBrackets) {
        String item = hostlist.substring(start, i).strip();
        if (!item.isEmpty()) {
          HostPattern pattern = new HostPattern(item);
          count = limited(count + pattern.count());
          patterns.add(pattern);
        }
        start = i + 1;
      }
    }
    if (inBrackets) {
      throw new IllegalArgumentException("unbalanced '['");
    }
    return patterns;
  }

  private static String ranges(List<String> numbers) {
    StringJoiner ranges = new StringJoiner(",");
    for (int from = 0, to = 0; from < numbers.size(); from = ++to) {
      String first = numbers.get(from);
      while (to + 1 < numbers.size()
          && numbers
              .get(to + 1)
              .equals(padded(Long.parseLong(numbers.get(to)) + 1, first.length()))) {
        to++;
      }
      ranges.add(from == to ? first : first + "-" + numbers.get(to));
    }
    return ranges.toString();
  }
}
