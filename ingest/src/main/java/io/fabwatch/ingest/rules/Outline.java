package io.fabwatch.ingest.rules;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What is known of the texts that a part of a pattern matches, once they are {@link Fold folded}.
 *
 * @param whole whether {@code starts} lists those texts in full, and so equals {@code ends}
 * @param starts each text starts with one of these
 * @param ends each text ends with one of these
 * @param inside what else the line must hold
 */
record Outline(boolean whole, Set<String> starts, Set<String> ends, Need inside) {
  private static final Set<String> NO_TEXT = Set.of("");

  /** Beyond this, multiplying out choices costs more than it filters. */
  private static final int MOST_WORDS = 16;

  static final Outline EMPTY = exactly(NO_TEXT);
  static final Outline UNKNOWN = new Outline(false, NO_TEXT, NO_TEXT, Need.NOTHING);

  static Outline exactly(Set<String> texts) {
    return new Outline(true, texts, texts, Need.NOTHING);
  }

  Need need() {
    return Need.all(inside, Need.anyOf(starts), whole ? Need.NOTHING : Need.anyOf(ends));
  }

  /** As a lookahead or lookbehind, which needs its words and takes up no text. */
  Outline lookedAt() {
    return new Outline(true, NO_TEXT, NO_TEXT, need());
  }

  Outline then(Outline next) {
    Need both = Need.all(inside, next.inside);
    if (ends.size() * next.starts.size() > MOST_WORDS) {
      return new Outline(
          false, starts, next.ends, Need.all(both, Need.anyOf(ends), Need.anyOf(next.starts)));
    }
    Set<String> seam = new TreeSet<>();
    for (String left : ends) {
      for (String right : next.starts) {
        seam.add(Fold.join(left, right));
      }
    }
    return new Outline(
        whole && next.whole,
        whole ? seam : starts,
        next.whole ? seam : next.ends,
        whole || next.whole ? both : Need.all(both, Need.anyOf(seam)));
  }

  static Outline either(List<Outline> branches) {
    if (branches.size() == 1) {
      return branches.get(0);
    }
    Set<String> starts = new TreeSet<>();
    Set<String> ends = new TreeSet<>();
    boolean whole = true;
    for (Outline branch : branches) {
      starts.addAll(branch.starts);
      ends.addAll(branch.ends);
      whole &= branch.whole && Need.isNothing(branch.inside);
    }
    if (whole && starts.size() <= MOST_WORDS) {
      return exactly(starts);
    }
    return new Outline(
        false, few(starts), few(ends), Need.any(branches.stream().map(Outline::need).toList()));
  }

  Outline optional() {
    return either(List.of(this, EMPTY));
  }

  /** Once or more. Digits or blanks, repeated, fold to what they were. */
  Outline repeated() {
    boolean folds =
        whole
            && starts.size() == 1
            && starts.stream().allMatch(text -> text.length() == 1 && Fold.runs(text.charAt(0)));
    return folds ? this : new Outline(false, starts, ends, inside);
  }

  private static Set<String> few(Set<String> words) {
    return words.size() <= MOST_WORDS && !words.contains("") ? words : NO_TEXT;
  }
}
