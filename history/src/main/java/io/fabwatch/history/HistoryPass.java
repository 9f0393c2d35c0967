package io.fabwatch.history;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One pass over the history, which gives a report each run that counts. */
final class HistoryPass {
  private final JobSelection selection;
  private final NodeNumbering numbering;
  private final MaintenanceExclusions windows;
  private final Consumer<FinishedRun> report;
  private final SortedSet<String> clusters = new TreeSet<>();
  private @Nullable Instant first;
  private @Nullable Instant last;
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
    List<Incident> selected = incidents.stream().filter(selection::holds).toList();
    IncidentJobJoin join = new IncidentJobJoin(selected, this::add);
    source.forEachJob(join::add);
    int strays =
        (int)
            join.finish().stream()
                .filter(stray -> selection.covers(stray.cluster(), stray.start()))
                .filter(FinishedRun::isFailure)
                .count();
    List<String> warnings = new ArrayList<>();
    if (first == null) {
      warnings.add("No finished job is on record for this selection.");
    } else if (incidents.isEmpty()) {
      warnings.add("No incident is on record. Check that the logs of these jobs were read.");
    } else if (selected.isEmpty()) {
      warnings.add("No incident has that signature or code. Check its spelling.");
    }
    if (strays > 0) {
      warnings.add(
          "No job record was found for "
              + Words.count(strays, "incident")
              + ", so failures are undercounted. Check the records' period and cluster.");
    }
    return new Coverage(first, last, clusters, running, maintenance, muted, strays, warnings);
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
    FinishedRun run = new FinishedRun(job, end, requireNonNull(nodes), nodeSeconds, incidents);
    if (windows.touch(run)) {
      maintenance = maintenance.plus(run.rate());
      return;
    }
    if (!incidents.isEmpty()) {
      List<Incident> kept = incidents.stream().filter(each -> !windows.explain(each)).toList();
      muted += incidents.size() - kept.size();
      run = new FinishedRun(job, end, nodes, nodeSeconds, kept);
    }
    first = first == null || job.start().isBefore(first) ? job.start() : first;
    last = last == null || end.isAfter(last) ? end : last;
    clusters.add(job.cluster());
    report.accept(run);
  }
}
