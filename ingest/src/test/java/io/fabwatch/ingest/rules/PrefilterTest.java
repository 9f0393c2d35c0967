package io.fabwatch.ingest.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PrefilterTest {
  private static final List<String> ATOMS =
      List.of(
          "[ab]", ".", "\\.", "[^c]", "\\w", "\\d", "\\s", "[1-2]", "[a-c]", "[\\d ]", "[.-2]",
          "\\b", "[]a]", "[a[bc]]", "[aé]");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "ab\\d+ +Link down ; ab0 link down",
        "colou?r ; color,colour",
        "(?:wait|recv)\\w+ x ; recv,wait",
        "[Ff]ail(?:ed|ure): ; failed:,failure:",
        "(?!negative)ab ; ab",
        "(?=.*rarest word)ab ; rarest word",
        "[a-z\\]|(]+\\.end ; .end",
        "\\p{XDigit}{4}:ab ; :ab",
        "(?=.*read)uct ; uct",
        "long enough|\\w+ ; ''"
      })
  void findsTheWordsThatAMatchMustHold(String pattern, String words) {
    assertThat(String.join(",", Keywords.of(pattern).triggers())).isEqualTo(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "^a|^b",
        "(?:^a|^c)b",
        "^a|b",
        "(?:^a)?b",
        "(?:^a|)b",
        "(?!^a)b",
        "(?<=^a)b",
        "(?m)^b",
        "^*b",
        "(?:^)|b",
        "[^a]"
      })
  void anAnchorChangesNoMatch(String pattern) {
    var own = new Regex(pattern, "test");
    for (var text : List.of("ab", "b", "cb", "xb", "x\u2028b")) {
      for (int from = 0; from < text.length(); from++) {
        var plain = Pattern.compile(pattern).matcher(text);
        var match = own.find(text, from);
        assertThat(match == null ? null : match.start())
            .as(text)
            .isEqualTo(plain.find(from) ? plain.start() : null);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void neverHidesAMatch(long seed) {
    var random = new Random(seed);
    var patterns = Stream.generate(() -> new Regex(pattern(random, 3), "test")).limit(300).toList();
    var ruleFilters = patterns.stream().map(pattern -> RuleFilters.of(List.of(pattern))).toList();
    var all = RuleFilters.of(patterns);
    int matches = 0;
    int spared = 0;

    for (int round = 0; round < 300; round++) {
      var text =
          random.ints(14, 0, 10).mapToObj(i -> "" + "abcB.12 \té".charAt(i)).collect(joining());
      var candidates = all.apply(text);
      spared += patterns.size() - candidates.size();
      for (int i = 0; i < patterns.size(); i++) {
        if (patterns.get(i).find(text, 0) != null) {
          matches++;
          assertThat(
                  candidates.contains(patterns.get(i)) && !ruleFilters.get(i).apply(text).isEmpty())
              .as("%s on %s", patterns.get(i).source(), text)
              .isTrue();
        }
      }
    }

    assertThat(List.of(matches, spared)).allMatch(count -> count > 1000);
  }

  private static String pattern(Random random, int depth) {
    var pattern = new StringBuilder();
    for (int parts = 1 + random.nextInt(4); parts > 0; parts--) {
      pattern.append(
          switch (random.nextInt(depth == 0 ? 3 : 6)) {
            case 0, 1 -> "abc1 é".charAt(random.nextInt(6));
            case 2 -> ATOMS.get(random.nextInt(ATOMS.size()));
            case 3 -> "(?:" + pattern(random, depth - 1) + "|" + pattern(random, depth - 1) + ")";
            default ->
                List.of("(", "(?=", "(?!", "(?i:", "(?>").get(random.nextInt(5))
                    + pattern(random, depth - 1)
                    + ")";
          });
      pattern.append(
          List.of("", "", "", "", "", "?", "*", "+", "{2}", "{0,2}", "+?").get(random.nextInt(11)));
    }
    return pattern.toString();
  }
}
