package io.fabwatch.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Renaming a class, a component or a constant changes nothing that is stored. */
class StoredNamesTest {
  public enum Before {
    LINK_DOWN
  }

  public enum After {
    @StoredAs("link-down")
    UNPLUGGED
  }

  public record Old(String host, Before state, List<String> jobs, Set<String> users) {}

  public record Renamed(String node, After condition, List<String> work, Set<String> owners) {}

  @Test
  void aRenamedConstantKeepsItsWord() {
    assertThat(Words.of(After.UNPLUGGED)).isEqualTo("link-down");
    assertThat(Words.parse(After.class, "link-down")).contains(After.UNPLUGGED);
  }

  @Test
  void aDigestHoldsNoJavaNameAndNoOrderOfASet() {
    var old = new Old("n1", Before.LINK_DOWN, List.of("7"), new LinkedHashSet<>(List.of("a", "b")));
    var renamed =
        new Renamed("n1", After.UNPLUGGED, List.of("7"), new LinkedHashSet<>(List.of("b", "a")));

    assertThat(ContentDigest.of(renamed)).isEqualTo(ContentDigest.of(old));
  }

  @Test
  void aDigestTellsEveryValueApart() {
    assertThat(
            List.of(
                new Old(null, Before.LINK_DOWN, List.of(), Set.of()),
                new Old("", Before.LINK_DOWN, List.of(), Set.of()),
                new Old("", null, List.of(), Set.of()),
                new Old("", null, List.of("7", "8"), Set.of()),
                new Old("", null, List.of("8", "7"), Set.of()),
                new Old("", null, List.of("7|=8"), Set.of()),
                new Old("", null, List.of("7"), Set.of("8"))))
        .map(ContentDigest::of)
        .doesNotHaveDuplicates();
  }
}
