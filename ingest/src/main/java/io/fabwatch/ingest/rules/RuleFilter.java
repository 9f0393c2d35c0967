package io.fabwatch.ingest.rules;

import io.fabwatch.core.state.RecentResults;
import io.fabwatch.ingest.text.LineFilter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/** Narrows the catalogue down to what could match a line, before any regular expression runs. */
public final class RuleFilter {
  private static final int SHAPES = 4096;
  private static final int LONGEST_SHAPE = 1000;

  /** A shipper's record starts so, and its escapes can hide any word. */
  private static final List<String> JSON_OPENINGS = List.of("{\"", "{ \"", "{}", "{ }");

  /** The lines of counter snapshots have these, and are read without a rule. */
  private static final List<String> COUNTER_WORDS =
      List.of(
          "port-counters",
          "errors for ",
          "guid 0x",
          "link info:",
          "ports checked",
          "pma query",
          "suppressed:");

  /** What could match a line or a part of it, each in its order of precedence. */
  public record Candidates(
      List<Rule> rules, List<Frame> prefixes, List<Frame> headers, List<Frame> boundaries) {

    /** Whether a rule that is not silent is among them. */
    public boolean maySpeak() {
      for (Rule rule : rules) {
        if (!rule.silent()) {
          return true;
        }
      }
      return false;
    }
  }

  private final List<Rule> rules;
  private final List<Frame> frames;
  private final Prefilter prefilter;

  /** A job prints a few shapes of line over and over, with only their numbers changed. */
  private final RecentResults<String, Candidates> shapes =
      new RecentResults<>(SHAPES, this::ofFolded);

  RuleFilter(List<Rule> rules, List<Frame> frames) {
    this.rules = rules;
    this.frames = frames;
    List<List<String>> words = new ArrayList<>();
    // Frames and silent rules matter only on a line that another rule may match.
    BitSet reporting = new BitSet();
    for (Rule rule : rules) {
      reporting.set(words.size(), !rule.silent());
      words.add(rule.pattern().triggers());
    }
    frames.forEach(frame -> words.add(frame.pattern().triggers()));
    reporting.set(words.size(), words.size() + 3);
    words.add(LineCleaner.WORDS);
    words.add(JSON_OPENINGS);
    words.add(COUNTER_WORDS);
    prefilter = new Prefilter(words, reporting);
  }

  /** False for most lines, and only if nothing can come of the line, even without its noise. */
  public boolean mayMatch(String line) {
    return prefilter.mayMatch(line);
  }

  /** The same test, for the lines of a file that are still bytes. */
  public LineFilter lineFilter() {
    return prefilter::mark;
  }

  /** {@code line} has been through {@link LineCleaner}. */
  public Candidates candidates(String line) {
    String folded = NormalizedText.of(line);
    return folded.length() <= LONGEST_SHAPE ? shapes.get(folded) : ofFolded(folded);
  }

  private Candidates ofFolded(String folded) {
    BitSet triggered = prefilter.triggered(folded);
    List<Frame> someFrames =
        sift(
            frames,
            Frame::pattern,
            triggered.get(rules.size(), rules.size() + frames.size()),
            folded);
    return new Candidates(
        sift(rules, Rule::pattern, triggered.get(0, rules.size()), folded),
        only(Frame.Kind.PREFIX, someFrames),
        only(Frame.Kind.HEADER, someFrames),
        only(Frame.Kind.BOUNDARY, someFrames));
  }

  private static <T> List<T> sift(
      List<T> all, Function<T, Regex> pattern, BitSet triggered, String folded) {
    List<T> some = new ArrayList<>();
    for (int i = triggered.nextSetBit(0); i >= 0; i = triggered.nextSetBit(i + 1)) {
      if (pattern.apply(all.get(i)).requiredWords().isMetBy(folded)) {
        some.add(all.get(i));
      }
    }
    return List.copyOf(some);
  }

  private static List<Frame> only(Frame.Kind kind, List<Frame> frames) {
    return frames.isEmpty()
        ? frames
        : frames.stream().filter(frame -> frame.kind() == kind).toList();
  }
}
