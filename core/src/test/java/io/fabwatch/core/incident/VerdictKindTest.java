package io.fabwatch.core.incident;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import org.junit.jupiter.api.Test;

class VerdictKindTest {
  @Test
  void aLaterReleasesKindAccusesNothingAndJoinsNoOutage() {
    Verdict.Kind later = Word.read(Verdict.Kind.class, "power-cut");

    assertThat(Words.of(later)).isEqualTo("power-cut");
    assertThat(later.suspects()).isEqualTo(Verdict.Suspects.NONE);
    assertThat(later.blamesEquipment()).isFalse();
    assertThat(later.blamesFabric()).isTrue();
    assertThat(later.inOutage()).isEqualTo(Verdict.InOutage.SEPARATE);
  }

  @Test
  void aKindThatBlamesEquipmentNamesSome() {
    assertThat(Words.constants(Verdict.Kind.class))
        .filteredOn(Verdict.Kind::blamesEquipment)
        .isNotEmpty()
        .extracting(Verdict.Kind::suspects)
        .doesNotContain(Verdict.Suspects.NONE, Verdict.Suspects.ATTRIBUTES);
  }
}
