package io.fabwatch.alerts.metrics;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Counts incidents by verdict. These are gauges, because a revision can change a verdict or merge
 * two incidents, and a counter could not take the first count back.
 */
public final class IncidentGauges {
  private static final Duration DAY = Duration.ofDays(1);

  private record Counted(String cluster, Verdict.Kind kind, boolean open, Instant start) {}

  private final Map<String, Counted> incidents = new HashMap<>();
  private final Set<String> clusters = new HashSet<>();
  private final MultiGauge open;
  private final MultiGauge lastDay;

  /** The series of {@code cluster} exist from the start, and those of others once they are seen. */
  public IncidentGauges(String cluster, MeterRegistry meters) {
    clusters.add(cluster);
    open = MultiGauge.builder("fabwatch.incidents.open").register(meters);
    lastDay = MultiGauge.builder("fabwatch.incidents.last.day").register(meters);
  }

  /**
   * Takes a revision or a tombstone. One fault counts once, so a parent stands for its children.
   */
  void revise(String id, @Nullable Incident incident, Instant now) {
    incidents.remove(id);
    if (incident != null && !incident.isRecurrence() && incident.alone().parent() == null) {
      clusters.add(incident.cluster());
      Counted counted =
          new Counted(
              incident.cluster(),
              incident.verdict().kind(),
              incident.state() == Incident.State.OPEN,
              incident.start());
      if (counted.open() || isRecent(counted, now)) {
        incidents.put(id, counted);
      }
    }
  }

  void publish(Instant now) {
    incidents.values().removeIf(each -> !each.open() && !isRecent(each, now));
    open.register(rows(Counted::open), true);
    lastDay.register(rows(each -> isRecent(each, now)), true);
  }

  /** With zeros, so that an alert rule sees a series rise. */
  private List<MultiGauge.Row<Number>> rows(Predicate<Counted> wanted) {
    Map<Tags, Integer> counts = new HashMap<>();
    for (String cluster : clusters) {
      Words.constants(Verdict.Kind.class).forEach(kind -> counts.put(tags(cluster, kind), 0));
    }
    incidents.values().stream()
        .filter(wanted)
        .forEach(each -> counts.merge(tags(each.cluster(), each.kind()), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> MultiGauge.Row.of(count.getKey(), count.getValue()))
        .toList();
  }

  private static Tags tags(String cluster, Verdict.Kind kind) {
    return Tags.of("cluster", cluster, "kind", Words.of(kind));
  }

  private static boolean isRecent(Counted incident, Instant now) {
    return incident.start().plus(DAY).isAfter(now);
  }
}
