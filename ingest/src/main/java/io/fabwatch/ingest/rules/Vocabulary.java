package io.fabwatch.ingest.rules;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.YamlNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The terms and code tables that any rule file may use in a pattern, as {@code %{name}}. */
final class Vocabulary {
  private static final Pattern TERM = Pattern.compile("%\\{([\\w-]+)\\}");

  /** Ten times the longest built-in pattern. Terms that use each other twice grow without end. */
  private static final int LONGEST = 100_000;

  private final Map<String, String> terms = new HashMap<>();
  private final Map<String, CodeTable> tables = new TreeMap<>();

  private final Map<String, Regex> known;

  Vocabulary(Map<String, Regex> known) {
    this.known = known;
  }

  void define(String name, YamlNode pattern) {
    terms.put(name, expand(pattern));
  }

  void define(CodeTable table) {
    tables.put(table.name(), table);
    terms.put(table.name(), table.pattern());
  }

  List<CodeTable> tables() {
    return List.copyOf(tables.values());
  }

  CodeTable table(YamlNode name) {
    CodeTable table = tables.get(name.text());
    if (table == null) {
      throw name.error(
          "no table of codes is named '" + name.text() + "'; there are " + tables.keySet());
    }
    return table;
  }

  /** A pattern may be written as a list of pieces, so that it fits on the page. */
  Regex compile(YamlNode pattern) {
    String source = expand(pattern);
    Regex same = known.get(source);
    return same == null
        ? new Regex(source, pattern.where())
        : new Regex(source, pattern.where(), same.triggers());
  }

  private String expand(YamlNode pattern) {
    String source = pattern.items().stream().map(YamlNode::text).collect(joining());
    AtomicLong length = new AtomicLong(source.length());
    return TERM.matcher(source)
        .replaceAll(
            term -> {
              String definition = terms.get(term.group(1));
              if (definition == null) {
                throw pattern.error("the pattern uses " + term.group() + ", which nothing defines");
              }
              if (length.addAndGet(definition.length()) > LONGEST) {
                throw pattern.error(
                    "with its terms, the pattern is longer than "
                        + Words.count(LONGEST, "character"));
              }
              return Matcher.quoteReplacement("(?:" + definition + ")");
            });
  }
}
