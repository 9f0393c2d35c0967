package io.fabwatch.ingest.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlLimitsTest {
  @Test
  void size() {
    refuses("# comment\n".repeat(100_001), "f: it is longer than 1,000,000 characters");
  }

  @ParameterizedTest
  @ValueSource(ints = {51, 5000})
  void depth(int levels) {
    refuses(
        "\n" + "[".repeat(levels) + "x" + "]".repeat(levels),
        "f:2: values are nested more than 50 deep");
  }

  @Test
  void anAliasInsideItsOwnAnchor() {
    refuses("a: 1\nb: &b {c: *b}", "f:2: values are nested more than 50 deep");
  }

  @Test
  void aliasesOfAliases() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(i -> "&a%d [*a%d, *a%d]".formatted(i + 1, i, i))
            .collect(joining(", "));

    refuses(
        "[&a0 text, " + doubling + "]", "f:1: aliases expand the file past 4,000,000 characters");
  }

  @Test
  void anAnchorMayBeUsedOften() {
    assertThat(YamlNode.parse("f", "[&a [x]" + ", *a".repeat(500) + "]").orElseThrow().items())
        .hasSize(501);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\"\\x", "\"\\UFFFFFFFF\"", "!<%20> b"})
  void whatTheParserTripsOverIsBadInput(String value) {
    refuses("\na: " + value, "f:2: not YAML: a bad escape or tag");
  }

  private static void refuses(String text, String message) {
    assertThatThrownBy(() -> YamlNode.parse("f", text))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
