package io.fabwatch.history;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** One pass over the history, which gives a report each run that counts. */
final class HistoryPass {
  private final JobSelection selection;
  private final NodeNumbering numbering;
  private final MaintenanceExclusions windows;
  private final Consumer<FinishedRun> report;
  private final Extent extent = new Extent();
  private long running;
  private Rate maintenance = Rate.NONE;
  private int muted;

  HistoryPass(
      JobSelection selection,
      NodeNumbering numbering,
      MaintenanceExclusions windows,
      Consumer<FinishedRun> report) {
    this.selection = selection;
    this.numbering = numbering;
    this.windows = windows;
    this.report = report;
  }

  Coverage of(HistorySource source, List<Incident> incidents) throws IOException {
    return together(List.of(this), source, incidents).get(0);
  }

  /** Makes several passes in one reading, since the jobs can be read only once. */
  static List<Coverage> together(
      List<HistoryPass> passes, HistorySource source, List<Incident> incidents) throws IOException {
    List<IncidentJobJoin> joins =
        passes.stream()
            .map(
                pass ->
                    new IncidentJobJoin(
                        incidents.stream().filter(pass.selection::holds).toList(), pass::add))
            .toList();
    source.forEachJob(job -> joins.forEach(join -> join.add(job)));
    return IntStream.range(0, passes.size())
        .mapToObj(i -> passes.get(i).finish(joins.get(i), incidents))
        .toList();
  }

  private Coverage finish(IncidentJobJoin join, List<Incident> incidents) {
    int strays =
        (int)
            join.finish().stream()
                .filter(stray -> selection.covers(stray.cluster(), stray.start()))
                .filter(FinishedRun::isFailure)
                .count();
    List<String> warnings = new ArrayList<>();
    if (extent.first == null) {
      warnings.add("No finished job is on record for this selection.");
    } else if (incidents.isEmpty()) {
      warnings.add("No incident is on record. Check that the logs of these jobs were read.");
    } else if (incidents.stream().noneMatch(selection::holds)) {
      warnings.add("No incident has that signature or code. Check its spelling.");
    }
    if (strays > 0) {
      warnings.add(
          "No job record was found for "
              + Words.count(strays, "incident")
              + ", so failures are undercounted. Check the records' period and cluster.");
    }
    return new Coverage(
        extent.first, extent.last, extent.clusters, running, maintenance, muted, strays, warnings);
  }

  private void add(List<Job> parts, List<Incident> incidents) {
    Job job = parts.get(0);
    if (!selection.holds(job)) {
      return;
    }
    NodeSet nodes = null;
    long nodeSeconds = 0;
    Instant end = job.start();
    for (Job part : parts) {
      if (part.end() == null) {
        running++;
        return;
      }
      NodeSet own = numbering.nodes(part.cluster(), part.nodes());
      long seconds = Math.max(0, part.end().getEpochSecond() - part.start().getEpochSecond());
      nodeSeconds += own.size() * seconds;
      nodes = nodes == null ? own : nodes.plus(own);
      end = part.end().isAfter(end) ? part.end() : end;
    }
    FinishedRun run = new FinishedRun(parts, end, requireNonNull(nodes), nodeSeconds, incidents);
    if (windows.touch(run)) {
      maintenance = maintenance.plus(run.rate());
      return;
    }
    if (!incidents.isEmpty()) {
      List<Incident> kept = incidents.stream().filter(each -> !windows.explain(each)).toList();
      muted += incidents.size() - kept.size();
      run = new FinishedRun(parts, end, nodes, nodeSeconds, kept);
    }
    extent.add(run);
    report.accept(run);
  }
}
