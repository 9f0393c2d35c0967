package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import io.fabwatch.history.Coverage;
import io.fabwatch.history.JobSelection;
import io.fabwatch.history.Rate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a history report rests on, in words. */
public record CoverageText(JobSelection selection, Coverage coverage) {
  /** The jobs' period and clusters, and each filter. */
  public String scope() {
    List<String> parts = new ArrayList<>();
    parts.add(
        coverage.first() == null
            ? "No jobs"
            : "Jobs from "
                + Figures.day(coverage.first())
                + " to "
                + Figures.day(coverage.last())
                + (coverage.clusters().size() > 1 ? " (UTC) on clusters " : " (UTC) on cluster ")
                + String.join(", ", coverage.clusters()));
    if (selection.from() != null || selection.to() != null) {
      parts.add(
          "only those that started"
              + bound(" from ", selection.from())
              + bound(selection.from() == null ? " before " : " until ", selection.to()));
    }
    filter(parts, "partition", selection.partitions());
    filter(parts, "user", selection.users());
    filter(parts, "signature", selection.signatures());
    filter(parts, "code", selection.codes());
    return String.join("; ", parts) + ".";
  }

  private static String bound(String word, @Nullable Instant time) {
    return time == null ? "" : word + Figures.moment(time);
  }

  private static void filter(List<String> parts, String name, List<String> values) {
    if (!values.isEmpty()) {
      parts.add("only " + name + " " + String.join(", ", values));
    }
  }

  /** {@code apart} holds the report's own reasons for leaving jobs out. */
  TextTable leftOut(Map<String, Rate> apart) {
    Map<String, Rate> reasons = new LinkedHashMap<>(apart);
    reasons.put("Held a node under maintenance", coverage.maintenance());
    List<List<String>> rows = new ArrayList<>();
    reasons.forEach(
        (reason, rate) -> {
          if (rate.jobs() > 0) {
            rows.add(
                List.of(
                    reason,
                    Figures.whole((double) rate.jobs()),
                    Figures.hours(rate.nodeHours()),
                    Figures.whole(rate.failed())));
          }
        });
    if (coverage.running() > 0) {
      rows.add(List.of("Still running", Figures.whole((double) coverage.running()), "-", "-"));
    }
    if (coverage.mutedIncidents() > 0) {
      rows.add(
          List.of("Incidents that maintenance explains", "-", "-", "" + coverage.mutedIncidents()));
    }
    if (coverage.strayIncidents() > 0) {
      rows.add(List.of("Incidents with no job record", "-", "-", "" + coverage.strayIncidents()));
    }
    return new TextTable("Left out", List.of("Why", "#Jobs", "#Node-hours", "#Failed"), rows);
  }

  static String warnings(List<String> warnings) {
    return warnings.stream().map(text -> "\nWarning: " + text + "\n").collect(joining());
  }
}
