package io.fabwatch.ingest.match;

import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.state.RecentResults;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.CodeTable;
import io.fabwatch.ingest.rules.LineCleaner;
import io.fabwatch.ingest.rules.Regex;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.ingest.rules.RuleFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line's text, and nothing around it: which rules it meets, and what they capture. */
public final class RuleMatcher {
  private static final int FIELD_LIMIT = 256;
  private static final int REMEMBERED = 1024;
  private static final int LONGEST_REMEMBERED = 1000;
  private static final Pattern TOKEN = Pattern.compile("(?!\\d+$|0x)\\w+");

  /**
   * One message of a line.
   *
   * @param eventClass the rule's, unless its code knows better
   * @param printed the time that the message itself gives
   */
  record Hit(
      PrefixStripper.Piece piece,
      Rule rule,
      @Nullable EventClass eventClass,
      Map<String, String> fields,
      @Nullable String printed) {}

  private final RuleFilter ruleFilter;

  /** In a storm, most lines of a stack are the same on every rank. */
  private final RecentResults<String, List<Hit>> lines =
      new RecentResults<>(REMEMBERED, this::read, hits -> !hits.isEmpty());

  public RuleMatcher(Catalogue catalogue) {
    ruleFilter = catalogue.ruleFilter();
  }

  boolean isFor(Catalogue catalogue) {
    return ruleFilter == catalogue.ruleFilter();
  }

  /** The messages of rules that are not silent. */
  List<Hit> hits(String line) {
    if (!ruleFilter.mayMatch(line)) {
      return List.of();
    }
    return line.length() <= LONGEST_REMEMBERED ? lines.get(line) : read(line);
  }

  /** The rules that decide a line's pieces, silent ones included. */
  public List<Rule> rulesFor(String line) {
    String text = LineCleaner.remove(line);
    return all(text, ruleFilter.candidates(text)).stream().map(Hit::rule).toList();
  }

  private List<Hit> read(String line) {
    String text = LineCleaner.remove(line);
    RuleFilter.Candidates candidates = ruleFilter.candidates(text);
    if (!candidates.maySpeak()) {
      return List.of();
    }
    List<Hit> hits = all(text, candidates);
    hits.removeIf(hit -> hit.rule().silent());
    return List.copyOf(hits);
  }

  private static List<Hit> all(String text, RuleFilter.Candidates candidates) {
    PrefixStripper prefixStripper = new PrefixStripper(candidates);
    List<Hit> hits = new ArrayList<>(1);
    for (PrefixStripper.Piece piece : prefixStripper.pieces(text)) {
      for (Rule rule : candidates.rules()) {
        Regex.Match match = rule.pattern().find(piece.text(), 0);
        if (match != null) {
          hits.add(hit(piece, rule, prefixStripper.header(piece.text()), match.groups()));
          break;
        }
      }
    }
    return hits;
  }

  private static Hit hit(
      PrefixStripper.Piece piece,
      Rule rule,
      Map<String, String> fields,
      Map<String, String> groups) {
    rule.ignored().forEach(fields::remove);
    fields.putAll(groups);
    fields.putAll(rule.constants());
    fields.replaceAll((name, value) -> Texts.cut(value, FIELD_LIMIT));
    EventClass eventClass = lookUpCode(rule, fields);
    String printed = fields.remove(CapturedField.TIME);
    return new Hit(piece, rule, eventClass, Collections.unmodifiableMap(fields), printed);
  }

  /** Replaces a number or a phrase by the code's name, and returns the class that results. */
  private static @Nullable EventClass lookUpCode(Rule rule, Map<String, String> fields) {
    String printed = fields.get(CapturedField.CODE);
    CodeTable.Code code =
        printed == null || rule.codes() == null ? null : rule.codes().find(printed);
    if (code != null) {
      fields.put(CapturedField.CODE, code.name());
      return code.eventClass() != null && rule.eventClass() != null
          ? code.eventClass()
          : rule.eventClass();
    }
    if (printed != null && !TOKEN.matcher(printed).matches()) {
      fields.put("status", fields.remove(CapturedField.CODE));
    }
    return rule.eventClass();
  }
}
