package io.fabwatch.ingest.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The words that a {@link NormalizedText folded} line must hold if a pattern is to match it. */
sealed interface RequiredWords {
  RequiredWords NOTHING = new All(List.of());

  boolean isMetBy(String folded);

  /** A rough chance that an ordinary line meets it. It steers only the speed. */
  double chance();

  /** The rarest set of words of which every such line holds one; empty if there is none. */
  Set<String> triggers();

  /** One word. */
  record Word(String text) implements RequiredWords {
    /** Healthy programs print these all the time, however rare their letters are. */
    private static final Set<String> COMMON =
        Set.of(
            "error", "fail", "failed", "warn", "warning", "info", "read", "write", "send", "open",
            "init", "rank", "node", "step", "time", "timeout");

    private static final double CHANCE_OF_COMMON = 0.5;

    @Override
    public boolean isMetBy(String folded) {
      return folded.contains(text);
    }

    @Override
    public double chance() {
      if (COMMON.contains(text.strip())) {
        return CHANCE_OF_COMMON;
      }
      double chance = 1;
      for (int i = 0; i < text.length(); i++) {
        chance *= chanceOf(text.charAt(i));
      }
      return chance;
    }

    private static double chanceOf(char c) {
      if (NormalizedText.runs(c)) {
        return 0.8;
      }
      return "etaoinsrl.:,-=".indexOf(c) >= 0 ? 0.5 : "jqxz".indexOf(c) >= 0 ? 0.1 : 0.3;
    }

    @Override
    public Set<String> triggers() {
      return Set.of(text);
    }
  }

  /** Every part. The rarest is first, since it fails soonest. */
  record All(List<RequiredWords> parts) implements RequiredWords {
    @Override
    public boolean isMetBy(String folded) {
      for (RequiredWords part : parts) {
        if (!part.isMetBy(folded)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public double chance() {
      return parts.isEmpty() ? 1 : parts.get(0).chance();
    }

    @Override
    public Set<String> triggers() {
      return parts.isEmpty() ? Set.of() : parts.get(0).triggers();
    }
  }

  /** One part at least. */
  record Any(List<RequiredWords> parts, double chance) implements RequiredWords {
    @Override
    public boolean isMetBy(String folded) {
      for (RequiredWords part : parts) {
        if (part.isMetBy(folded)) {
          return true;
        }
      }
      return false;
    }

    @Override
    public Set<String> triggers() {
      Set<String> words = new TreeSet<>();
      for (RequiredWords part : parts) {
        words.addAll(part.triggers());
      }
      return words;
    }
  }

  static boolean isNothing(RequiredWords required) {
    return required instanceof All all && all.parts().isEmpty();
  }

  static RequiredWords all(RequiredWords... requirements) {
    List<RequiredWords> parts = new ArrayList<>();
    for (RequiredWords required : requirements) {
      parts.addAll(required instanceof All all ? all.parts() : List.of(required));
    }
    parts.sort(Comparator.comparingDouble(RequiredWords::chance));
    return parts.size() == 1 ? parts.get(0) : new All(parts);
  }

  static RequiredWords any(List<RequiredWords> parts) {
    double chance = 0;
    for (RequiredWords part : parts) {
      if (isNothing(part)) {
        return NOTHING;
      }
      chance += part.chance();
    }
    return parts.size() == 1 ? parts.get(0) : new Any(parts, chance);
  }

  static RequiredWords anyOf(Set<String> words) {
    List<RequiredWords> parts = new ArrayList<>();
    for (String word : words) {
      parts.add(word.isEmpty() ? NOTHING : new Word(word));
    }
    return any(parts);
  }
}
