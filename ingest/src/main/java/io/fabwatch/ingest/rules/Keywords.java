package io.fabwatch.ingest.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Derives from a pattern the words that any line it matches must hold. Where a construct is not
 * understood it yields no words, which is safe: the pattern is then tried more often.
 */
final class Keywords {
  private static final int LARGEST_CLASS = 4;
  private static final String SPECIAL = "\\[(){|.^$?*+";
  private static final Pattern GROUP_START =
      Pattern.compile("\\((?:\\?(?:[=!]|<[=!]|<\\w+>|>|[a-zA-Z-]*[:)]))?");
  private static final Pattern UNSUPPORTED =
      Pattern.compile("\\\\(?:[QxucNk0-9]|b\\{)|\\(\\?[a-zA-Z]*[xuU]");

  private static final Pattern MULTILINE = Pattern.compile("\\(\\?[a-zA-Z]*m");

  private final String pattern;
  private int at;

  /** Whether the part that was read last can match only at the start of a line. */
  private boolean anchored;

  private Keywords(String pattern) {
    this.pattern = pattern;
  }

  /** {@code pattern} must compile. */
  static RequiredWords of(String pattern) {
    return UNSUPPORTED.matcher(pattern).find()
        ? RequiredWords.NOTHING
        : new Keywords(pattern).alternatives().requiredWords();
  }

  /** Whether each of a pattern's alternatives begins with {@code ^}. It must compile. */
  static boolean isAnchored(String pattern) {
    if (UNSUPPORTED.matcher(pattern).find() || MULTILINE.matcher(pattern).find()) {
      return false;
    }
    Keywords keywords = new Keywords(pattern);
    keywords.alternatives();
    return keywords.anchored;
  }

  /** Passes the closing bracket too. */
  private PatternOutline alternatives() {
    List<PatternOutline> branches = new ArrayList<>();
    boolean allAnchored = true;
    do {
      PatternOutline branch = PatternOutline.EMPTY;
      boolean branchAnchored = false;
      for (boolean first = true; at < pattern.length() && !sees("|)"); first = false) {
        PatternOutline atom = atom();
        branchAnchored |= first && anchored && !sees("?*+{");
        branch = branch.then(quantified(atom));
      }
      branches.add(branch);
      allAnchored &= branchAnchored;
    } while (at < pattern.length() && pattern.charAt(at++) == '|');
    anchored = allAnchored;
    return PatternOutline.either(branches);
  }

  private PatternOutline quantified(PatternOutline atom) {
    if (!sees("?*+{")) {
      return atom;
    }
    char sign = pattern.charAt(at++);
    boolean optional = sign == '{' ? sees("0") : sign != '+';
    if (sign == '{') {
      at = pattern.indexOf('}', at) + 1;
    }
    at += sees("?+") ? 1 : 0;
    PatternOutline some = sign == '?' ? atom : atom.repeated();
    return optional ? some.optional() : some;
  }

  private PatternOutline atom() {
    int start = at;
    char c = pattern.charAt(at++);
    anchored = c == '^';
    return switch (c) {
      case '(' -> group(start);
      case '[' -> characterClass();
      case '\\' -> escape();
      case '.' -> PatternOutline.UNKNOWN;
      case '^', '$' -> PatternOutline.EMPTY;
      // Java reads a count with nothing before it as a count of nothing.
      case '{' -> {
        at = start;
        yield PatternOutline.EMPTY;
      }
      default -> literal(start);
    };
  }

  /** A run of plain characters, short of one that a quantifier applies to. */
  private PatternOutline literal(int start) {
    if (NormalizedText.of(pattern.charAt(start)) == NormalizedText.FOREIGN) {
      return PatternOutline.UNKNOWN;
    }
    while (at < pattern.length()
        && !sees(SPECIAL)
        && NormalizedText.of(pattern.charAt(at)) != NormalizedText.FOREIGN) {
      at++;
    }
    at -= at - start > 1 && sees("?*+{") ? 1 : 0;
    return PatternOutline.exactly(Set.of(NormalizedText.of(pattern.substring(start, at))));
  }

  private PatternOutline group(int start) {
    Matcher opening = GROUP_START.matcher(pattern).region(start, pattern.length());
    at = opening.lookingAt() ? opening.end() : at;
    char kind = pattern.charAt(at - 1);
    if (kind == ')') {
      return PatternOutline.EMPTY;
    }
    PatternOutline content = alternatives();
    anchored &= kind != '!' && kind != '=';
    return kind == '!' ? PatternOutline.EMPTY : kind == '=' ? content.lookedAt() : content;
  }

  private PatternOutline escape() {
    char c = pattern.charAt(at++);
    if (c == 'p' || c == 'P') {
      at = sees("{") ? pattern.indexOf('}', at) + 1 : at + 1;
    }
    return switch (c) {
      case 'b', 'B', 'A', 'G', 'z', 'Z' -> PatternOutline.EMPTY;
      case 'd' -> single('0');
      case 's', 't', 'n', 'r' -> single(' ');
      default -> Character.isLetter(c) ? PatternOutline.UNKNOWN : single(c);
    };
  }

  /** A class of a few plain characters is a choice among them. */
  private PatternOutline characterClass() {
    boolean plain = !sees("^");
    at += plain ? 0 : 1;
    List<PatternOutline> members = new ArrayList<>();
    for (int first = at; at == first || !sees("]"); ) {
      char c = pattern.charAt(at++);
      if (c == '[') {
        characterClass();
        plain = false;
      } else if (c == '-' && at - 1 > first && !sees("]")) {
        plain &= Character.isDigit(pattern.charAt(at - 2)) && Character.isDigit(pattern.charAt(at));
      } else {
        members.add(c == '\\' ? escape() : single(c));
        plain &= c != '&';
      }
    }
    at++;
    PatternOutline choice = plain ? PatternOutline.either(members) : PatternOutline.UNKNOWN;
    return choice.whole() && choice.starts().size() <= LARGEST_CLASS
        ? choice
        : PatternOutline.UNKNOWN;
  }

  private static PatternOutline single(char c) {
    return NormalizedText.of(c) == NormalizedText.FOREIGN
        ? PatternOutline.UNKNOWN
        : PatternOutline.exactly(Set.of(String.valueOf(NormalizedText.of(c))));
  }

  private boolean sees(String characters) {
    return at < pattern.length() && characters.indexOf(pattern.charAt(at)) >= 0;
  }
}
