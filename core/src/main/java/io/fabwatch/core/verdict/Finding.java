package io.fabwatch.core.verdict;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import java.util.Collection;
import java.util.List;

/**
 * A verdict before its timeline is drawn.
 *
 * @param cause the summaries that prove it
 * @param steps sentences of advice; empty ones are dropped
 */
record Finding(
    Verdict.Kind kind,
    List<String> suspects,
    Verdict.Confidence confidence,
    boolean page,
    String summary,
    List<ResolvedSummary> cause,
    List<String> steps) {

  /** Users can print anything, so only a system log or the scheduler makes a verdict firm. */
  static Verdict.Confidence confidenceIn(List<ResolvedSummary> cause) {
    return cause.stream().anyMatch(resolved -> resolved.event().system())
        ? Verdict.Confidence.HIGH
        : Verdict.Confidence.MEDIUM;
  }

  /** For a verdict that blames the summaries' hosts: a system log must speak for each of them. */
  static Verdict.Confidence confidenceInHosts(List<ResolvedSummary> cause) {
    List<ResolvedSummary> logged =
        cause.stream().filter(resolved -> resolved.event().system()).toList();
    return ResolvedSummary.hostsOf(logged).equals(ResolvedSummary.hostsOf(cause))
        ? confidenceIn(cause)
        : Verdict.Confidence.MEDIUM;
  }

  /** A hostlist short enough for a sentence. */
  static String name(Collection<String> nodes) {
    String hostlist = Hostlist.compress(nodes);
    return hostlist.length() <= 60 ? hostlist : Words.count(nodes.size(), "node");
  }
}
