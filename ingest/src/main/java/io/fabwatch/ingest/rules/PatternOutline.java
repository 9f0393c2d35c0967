package io.fabwatch.ingest.rules;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What is known of the texts that a part of a pattern matches, once they are {@link NormalizedText
 * folded}.
 *
 * @param whole whether {@code starts} lists those texts in full, and so equals {@code ends}
 * @param starts each text starts with one of these
 * @param ends each text ends with one of these
 * @param inside what else the line must hold
 */
record PatternOutline(boolean whole, Set<String> starts, Set<String> ends, RequiredWords inside) {
  private static final Set<String> NO_TEXT = Set.of("");

  /** Beyond this, multiplying out choices costs more than it filters. */
  private static final int MOST_WORDS = 16;

  static final PatternOutline EMPTY = exactly(NO_TEXT);
  static final PatternOutline UNKNOWN =
      new PatternOutline(false, NO_TEXT, NO_TEXT, RequiredWords.NOTHING);

  static PatternOutline exactly(Set<String> texts) {
    return new PatternOutline(true, texts, texts, RequiredWords.NOTHING);
  }

  RequiredWords requiredWords() {
    return RequiredWords.all(
        inside,
        RequiredWords.anyOf(starts),
        whole ? RequiredWords.NOTHING : RequiredWords.anyOf(ends));
  }

  /** As a lookahead or lookbehind, which needs its words and takes up no text. */
  PatternOutline lookedAt() {
    return new PatternOutline(true, NO_TEXT, NO_TEXT, requiredWords());
  }

  PatternOutline then(PatternOutline next) {
    RequiredWords both = RequiredWords.all(inside, next.inside);
    if (ends.size() * next.starts.size() > MOST_WORDS) {
      return new PatternOutline(
          false,
          starts,
          next.ends,
          RequiredWords.all(both, RequiredWords.anyOf(ends), RequiredWords.anyOf(next.starts)));
    }
    Set<String> seam = new TreeSet<>();
    for (String left : ends) {
      for (String right : next.starts) {
        seam.add(NormalizedText.join(left, right));
      }
    }
    return new PatternOutline(
        whole && next.whole,
        whole ? seam : starts,
        next.whole ? seam : next.ends,
        whole || next.whole ? both : RequiredWords.all(both, RequiredWords.anyOf(seam)));
  }

  static PatternOutline either(List<PatternOutline> branches) {
    if (branches.size() == 1) {
      return branches.get(0);
    }
    Set<String> starts = new TreeSet<>();
    Set<String> ends = new TreeSet<>();
    boolean whole = true;
    for (PatternOutline branch : branches) {
      starts.addAll(branch.starts);
      ends.addAll(branch.ends);
      whole &= branch.whole && RequiredWords.isNothing(branch.inside);
    }
    if (whole && starts.size() <= MOST_WORDS) {
      return exactly(starts);
    }
    return new PatternOutline(
        false,
        few(starts),
        few(ends),
        RequiredWords.any(branches.stream().map(PatternOutline::requiredWords).toList()));
  }

  PatternOutline optional() {
    return either(List.of(this, EMPTY));
  }

  /** Once or more. Digits or blanks, repeated, fold to what they were. */
  PatternOutline repeated() {
    boolean folds =
        whole
            && starts.size() == 1
            && starts.stream()
                .allMatch(text -> text.length() == 1 && NormalizedText.runs(text.charAt(0)));
    return folds ? this : new PatternOutline(false, starts, ends, inside);
  }

  private static Set<String> few(Set<String> words) {
    return words.size() <= MOST_WORDS && !words.contains("") ? words : NO_TEXT;
  }
}
