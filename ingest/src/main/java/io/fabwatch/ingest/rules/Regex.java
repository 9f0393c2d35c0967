package io.fabwatch.ingest.rules;

import io.fabwatch.ingest.text.BadInput;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A catalogue pattern that cannot hang its caller. It runs on the JDK's engine, which is several
 * times faster than the linear-time ones on log lines, under a budget of character reads.
 */
public final class Regex {

  private static final Pattern GROUP = Pattern.compile("(?<!\\\\)\\(\\?<([a-zA-Z][a-zA-Z0-9]*)>");
  private static final int READS_PER_CHARACTER = 100;
  private static final int READS_AT_LEAST = 100_000;

  /** Where a pattern matched, and its named groups that took part. */
  public record Match(int start, int end, Map<String, String> groups) {}

  private record Compiled(Pattern pattern, Map<String, String> fieldByGroup) {}

  private final String source;
  private final String where;
  private final List<String> triggers;
  private volatile @Nullable Compiled compiled;
  private volatile @Nullable RequiredWords required;
  private volatile boolean warned;

  /** Checks {@code source}, which was written at {@code where}. */
  public Regex(String source, String where) {
    this.source = source;
    this.where = where;
    compiled = compile(source, where);
    RequiredWords words = Keywords.of(source);
    required = words;
    triggers = List.copyOf(words.triggers());
  }

  /** A pattern that the build has checked. Most are never tried, and so never compiled. */
  Regex(String source, String where, List<String> triggers) {
    this.source = source;
    this.where = where;
    this.triggers = triggers;
  }

  private static Compiled compile(String source, String where) {
    try {
      Pattern pattern = Pattern.compile(source);
      // Java tries every position of a line, unless the anchor is the very first thing.
      return new Compiled(
          Keywords.isAnchored(source) ? Pattern.compile("^(?:" + source + ")") : pattern,
          groupsOf(source));
    } catch (PatternSyntaxException e) {
      throw new BadInput(
          where + ": bad pattern: " + e.getDescription() + " near character " + (e.getIndex() + 1));
    }
  }

  /**
   * Java 17 cannot list a pattern's groups, and text that looks like one may be in a class or a
   * quote.
   */
  private static Map<String, String> groupsOf(String source) {
    Map<String, String> fieldByGroup = new LinkedHashMap<>();
    GROUP
        .matcher(source)
        .results()
        .forEach(group -> fieldByGroup.put(group.group(1), fieldOf(group.group(1))));
    Matcher empty = Pattern.compile(fieldByGroup.isEmpty() ? "" : "|" + source).matcher("");
    fieldByGroup.keySet().removeIf(name -> !isGroup(name, empty));
    return fieldByGroup;
  }

  private static boolean isGroup(String name, Matcher empty) {
    try {
      return empty.matches() && empty.group(name) == null;
    } catch (IllegalArgumentException none) {
      return false;
    }
  }

  /** Threads that race here do the same work twice, and no harm. */
  private Compiled compiled() {
    Compiled known = compiled;
    if (known == null) {
      known = compile(source, where);
      compiled = known;
    }
    return known;
  }

  RequiredWords requiredWords() {
    RequiredWords known = required;
    if (known == null) {
      known = Keywords.of(source);
      required = known;
    }
    return known;
  }

  /** Folded words of which any line that it matches holds one; empty if there are no such words. */
  public List<String> triggers() {
    return triggers;
  }

  String where() {
    return where;
  }

  /**
   * Java allows a name once, so {@code host2} also fills {@code host}; and it allows no {@code _}.
   */
  private static String fieldOf(String group) {
    return group.replaceFirst("\\d+$", "").replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
  }

  public String source() {
    return source;
  }

  public Collection<String> fields() {
    return compiled().fieldByGroup().values();
  }

  /** The first match at or after {@code from}. */
  public @Nullable Match find(String text, int from) {
    return run(text, matcher -> matcher.find(from));
  }

  public @Nullable Match atStart(String text) {
    return run(text, Matcher::lookingAt);
  }

  private @Nullable Match run(String text, Predicate<Matcher> search) {
    Compiled own = compiled();
    Matcher matcher = own.pattern().matcher(new Metered(text));
    try {
      if (!search.test(matcher)) {
        return null;
      }
    } catch (OverBudget | StackOverflowError | NullPointerException e) {
      // Java 17 compiles some classes with a stray && and then throws when it tries them.
      if (!warned) {
        warned = true;
        // Not a constant: the build loads this class too, and has no logger to give it.
        LoggerFactory.getLogger(Regex.class)
            .warn(
                "{}: this pattern gave up on a line of {} characters, and skips any like it",
                where,
                text.length());
      }
      return null;
    }
    Map<String, String> groups = new HashMap<>();
    own.fieldByGroup()
        .forEach(
            (group, field) -> {
              String value = matcher.group(group);
              if (value != null && !value.isBlank()) {
                groups.putIfAbsent(field, value.strip());
              }
            });
    return new Match(matcher.start(), matcher.end(), groups);
  }

  private static final class OverBudget extends RuntimeException {
    OverBudget() {
      super(null, null, false, false);
    }
  }

  /** Counting reads, not time, makes a line's fate the same on every machine. */
  private static final class Metered implements CharSequence {
    private final String text;
    private long reads;

    Metered(String text) {
      this.text = text;
      this.reads = READS_AT_LEAST + (long) READS_PER_CHARACTER * text.length();
    }

    @Override
    public char charAt(int index) {
      if (--reads < 0) {
        throw new OverBudget();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.substring(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }
}
