package io.fabwatch.ingest.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.event.EventClass;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Rule filters made of bare patterns. */
final class RuleFilters {
  private RuleFilters() {}

  /** For a line, the patterns that the parser would try on it. */
  static Function<String, List<Regex>> of(List<Regex> patterns) {
    var ruleFilter = new RuleFilter(patterns.stream().map(RuleFilters::rule).toList(), List.of());
    return line -> {
      var marks = new BitSet();
      byte[] bytes = line.getBytes(UTF_8);
      ruleFilter.lineFilter().mark(bytes, 0, bytes.length, marks);
      return ruleFilter.mayMatch(line) && (line.isEmpty() || !marks.isEmpty())
          ? ruleFilter.candidates(line).rules().stream().map(Rule::pattern).toList()
          : List.of();
    };
  }

  private static Rule rule(Regex pattern) {
    return new Rule(
        "id",
        "test",
        EventClass.LINK,
        pattern,
        false,
        false,
        null,
        Map.of(),
        Set.of(),
        null,
        "",
        null,
        "",
        List.of(),
        List.of());
  }
}
