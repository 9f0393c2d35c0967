package io.fabwatch.ingest.rules;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Fuzzing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class RuleFuzz {
  static Stream<byte[]> ruleFiles() {
    return Fuzzing.seeds(
        """
        title: "A\\x41\\U00000041"
        source: &source https://example.org
        terms: {n: "[0-9]+"}
        codes:
          errs: [{code: EIO, number: 5}]
        prefixes:
          - {id: p, pattern: "(?<rank>%{n}): ", matches: ["1: x"]}
        rules:
          - id: a.b
            class: link
            source: *source
            pattern: ["down (?<code>%{errs})", " on (?<host>[a-z]+)"]
            matches: [down EIO on n]
        bursts:
          - {id: b, signatures: [a.b], nodes: 3, window: 5m, page: true}
        """);
  }

  @MethodSource
  @FuzzTest
  void ruleFiles(byte[] data) {
    Fuzzing.allowing(
        BadInput.class,
        () -> {
          RuleFile file = new RuleFile("f.yaml", Fuzzing.text(data));
          Vocabulary vocabulary = new Vocabulary(Map.of());
          file.define(vocabulary);
          file.claimIds(new HashMap<>());
          file.burstRules(Set.of("a.b"));
          file.frames(vocabulary);
          file.rules(vocabulary);
        });
  }

  /** A pattern, and on the next line a text to try it on. */
  static Stream<byte[]> patterns() {
    return Fuzzing.seeds(
        "(?i)link (?:is )?(?<state>down|up)+ on [^\\]a-c]{1,3}\\.x\nLink down on 12.x",
        "a(?=bc)\\p{L}*?(?<!z)d|e\\b\nabcd",
        "rank \\d+\\s*(?:of [0-9a-f]{2,})?: ?x\nrank 12  of 1f: x",
        "a{2}b?[c1 ]+(|d)\\w\\t\naac1 d_\t");
  }

  @MethodSource
  @FuzzTest
  void patterns(byte[] data) {
    String[] parts = (Fuzzing.text(data) + "\n").split("\n", 3);
    Fuzzing.allowing(
        BadInput.class,
        () -> {
          Regex regex = new Regex(parts[0], "f.yaml:1");
          if (regex.find(parts[1], 0) != null) {
            assertThat(RuleFilters.of(List.of(regex)).apply(parts[1])).isNotEmpty();
          }
        });
  }
}
