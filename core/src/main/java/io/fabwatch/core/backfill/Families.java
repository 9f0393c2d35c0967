package io.fabwatch.core.backfill;

import static java.util.Comparator.comparing;

import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.verdict.OutageDetector;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds parents among incidents in the order of time, cutting only where no outage can span. */
final class Families {
  /** A cluster that is never quiet is cut anyway at this many incidents, to bound memory. */
  private static final int MOST_WAITING = 20_000;

  /** The day that shows the usual rate, and a little more. */
  private static final Duration MEMORY = Duration.ofHours(26);

  private final CorrelationPolicy policy;
  private final SetAside setAside;
  private final Inventories inventories;
  private final Consumer<Incident> output;
  private final Duration quiet;
  private final Map<String, List<IncidentReport>> waiting = new TreeMap<>();
  private final Map<String, List<IncidentReport>> history = new HashMap<>();

  Families(
      CorrelationPolicy policy,
      SetAside setAside,
      Inventories inventories,
      Consumer<Incident> output) {
    this.policy = policy;
    this.setAside = setAside;
    this.inventories = inventories;
    this.output = output;
    // Each of two incidents has evidence up to a gap away, and faults a gap apart are related.
    quiet = policy.gap().plusMinutes(1).multipliedBy(3);
  }

  void add(IncidentReport report) {
    waiting.computeIfAbsent(report.incident().cluster(), key -> new ArrayList<>()).add(report);
  }

  /** Passes on what is safe, given that no incident still to come starts before {@code next}. */
  void release(Instant next) {
    waiting.forEach(
        (cluster, reports) -> {
          reports.sort(comparing(IncidentReport::incident, Incident.NEWEST_FIRST.reversed()));
          int cut = lastCut(reports, next, Incident::end);
          if (reports.size() - cut > MOST_WAITING) {
            int lull =
                lastCut(
                    reports, reports.get(reports.size() - 1).incident().start(), Incident::start);
            cut = lull > reports.size() / 2 ? lull : reports.size();
          }
          if (cut > 0) {
            publish(cluster, reports.subList(0, cut));
            reports.subList(0, cut).clear();
          }
        });
  }

  /** The most reports that are followed by quiet. */
  private int lastCut(List<IncidentReport> reports, Instant next, Function<Incident, Instant> end) {
    int cut = 0;
    Instant reach = Instant.MIN;
    for (int i = 0; i < reports.size(); i++) {
      reach = Collections.max(List.of(reach, end.apply(reports.get(i).incident()).plus(quiet)));
      if (reach.isBefore(next)
          && (i + 1 == reports.size() || reach.isBefore(reports.get(i + 1).incident().start()))) {
        cut = i + 1;
      }
    }
    return cut;
  }

  private void publish(String cluster, List<IncidentReport> reports) {
    List<IncidentReport> usual = history.computeIfAbsent(cluster, key -> new ArrayList<>());
    Instant horizon = reports.get(0).incident().start().minus(MEMORY);
    usual.removeIf(report -> report.incident().start().isBefore(horizon));
    Map<String, String> parentOf = new HashMap<>();
    for (OutageDetector.ParentWithChildren family :
        setAside
            .parents(
                cluster,
                () -> new OutageDetector(policy).find(reports, usual, inventories.of(cluster)))
            .orElse(List.of())) {
      family.children().forEach(child -> parentOf.put(child, family.parent().id()));
      output.accept(family.parent());
    }
    for (IncidentReport report : reports) {
      String parent = parentOf.get(report.incident().id());
      if (parent == null) {
        usual.add(new IncidentReport(report.incident(), List.of()));
      }
      output.accept(parent == null ? report.incident() : report.incident().under(parent));
    }
  }
}
