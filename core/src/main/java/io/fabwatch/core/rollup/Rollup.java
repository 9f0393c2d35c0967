package io.fabwatch.core.rollup;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Placement;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How often one signature was printed in one minute, by one job or by one node.
 *
 * @param name the job's id or the node's name
 * @param nodeCount how many nodes printed it
 */
public record Rollup(
    String cluster,
    By by,
    String name,
    Instant minute,
    EventClass eventClass,
    String signature,
    @Nullable String code,
    long count,
    int nodeCount) {

  /** What a rollup is grouped by. */
  public enum By {
    JOB,
    NODE
  }

  public String id() {
    return Ids.of(
        minute,
        cluster,
        Words.of(by).toUpperCase(Locale.ROOT),
        name,
        eventClass.name(),
        signature,
        requireNonNullElse(code, ""));
  }

  /** Rolls up summaries that all belong to the job or node {@code name}. */
  public static List<Rollup> of(By by, String name, Collection<EventSummary> summaries) {
    Map<Rollup, List<EventSummary>> groups =
        summaries.stream()
            .filter(summary -> !Placement.is(summary.first()))
            .collect(
                groupingBy(
                    summary -> empty(by, name, summary.first()),
                    LinkedHashMap::new,
                    Collectors.toList()));
    return groups.entrySet().stream()
        .map(group -> group.getKey().filledWith(group.getValue()))
        .toList();
  }

  /** The rollup that {@code event} counts towards, with nothing counted yet. */
  public static Rollup empty(By by, String name, Event event) {
    Instant minute = event.time().truncatedTo(ChronoUnit.MINUTES);
    return new Rollup(
        event.cluster(),
        by,
        name,
        minute,
        event.eventClass(),
        event.signature(),
        event.code(),
        0,
        0);
  }

  private Rollup filledWith(List<EventSummary> summaries) {
    long total = summaries.stream().mapToLong(EventSummary::count).sum();
    long nodes =
        summaries.stream().map(s -> s.first().host()).filter(Objects::nonNull).distinct().count();
    return new Rollup(cluster, by, name, minute, eventClass, signature, code, total, (int) nodes);
  }
}
