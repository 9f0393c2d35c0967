package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fabwatch.core.event.Effect;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.node.Hostlist;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All the lines of one rule that a job or a node printed and ran on past. It is no incident, and
 * never pages. Users know it as a finding.
 *
 * @param nodes a hostlist of the reporters
 * @param message the earliest line, or the lines of the earliest message
 */
public record Warning(
    Effect effect,
    String signature,
    @Nullable String job,
    String nodes,
    long count,
    String summary,
    String advice,
    @Nullable String file,
    @Nullable Long line,
    String message) {

  /** What a warning needs of an event, be it freshly read or stored. */
  public record Line(
      Effect effect,
      String signature,
      @Nullable String code,
      @Nullable String host,
      long count,
      @Nullable String file,
      @Nullable Long line,
      String message) {}

  /** The warnings among one subject's summaries. */
  public static List<Warning> among(Collection<EventSummary> summaries, Advice advice) {
    List<EventSummary> sorted =
        summaries.stream()
            .filter(summary -> summary.first().warning())
            .sorted(EventSummary.EARLIEST_FIRST)
            .toList();
    if (sorted.isEmpty()) {
      return List.of();
    }
    Event first = sorted.get(0).first();
    return of(
        first.subject().isJob() ? first.subject().name() : null,
        sorted.stream().map(Warning::line).toList(),
        advice);
  }

  /** One warning for each rule, with the slow ones first. The lines come earliest first. */
  public static List<Warning> of(@Nullable String job, List<Line> lines, Advice advice) {
    return lines.stream()
        .collect(groupingBy(Line::signature, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(alike -> ofOneRule(job, alike, advice))
        .sorted(comparing(warning -> !warning.slow()))
        .toList();
  }

  public boolean slow() {
    return effect == Effect.SLOW;
  }

  private static Warning ofOneRule(@Nullable String job, List<Line> lines, Advice advice) {
    Line first = lines.get(0);
    Optional<String> meaning = advice.meaning(first.signature());
    return new Warning(
        first.effect(),
        first.signature(),
        job,
        Hostlist.compress(
            lines.stream().map(Line::host).filter(Objects::nonNull).distinct().toList()),
        lines.stream().mapToLong(Line::count).sum(),
        meaning.orElse(first.signature()).strip(),
        advice.on(first.signature(), first.code()).orElse("").strip(),
        first.file(),
        first.line(),
        first.message());
  }

  private static Line line(EventSummary summary) {
    Event event = summary.first();
    return new Line(
        Effect.of(event),
        event.signature(),
        event.code(),
        event.host(),
        summary.count(),
        event.file(),
        event.line(),
        event.message());
  }
}
