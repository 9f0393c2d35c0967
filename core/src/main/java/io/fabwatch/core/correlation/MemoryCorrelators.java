package io.fabwatch.core.correlation;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The by-job and by-cluster stages, joined in one process with their state on the heap. The caller
 * moves their clock, as a backfill does for each hour of history.
 */
public final class MemoryCorrelators {
  private final List<MemoryTable<?>> tables = new ArrayList<>();
  private final Map<String, Incident> incidents = new HashMap<>();
  private final Inventories inventories;
  private final JobCorrelator jobs;
  private final ClusterCorrelator clusters;

  /** {@code clusterPolicy} may keep incidents for longer than the analyzer's keeps evidence. */
  public MemoryCorrelators(
      IncidentAnalyzer analyzer,
      CorrelationPolicy clusterPolicy,
      SetAside setAside,
      Inventories inventories) {
    this.inventories = inventories;
    jobs = new JobCorrelator(analyzer, setAside, table(), table(), table(), table());
    clusters = new ClusterCorrelator(clusterPolicy, setAside, table(), table(), table());
  }

  public void record(String subject, Job job, Instant now) {
    jobs.record(subject, job, now);
  }

  public void recordRun(String subject, Job job, Instant now) {
    jobs.recordRun(subject, job, now);
  }

  public void add(EventSummary summary, Instant now) {
    if (PortEvent.is(summary.first())) {
      clusters.filePortEvent(summary);
    } else {
      jobs.file(summary, now);
    }
  }

  /** Revises all subjects that are due. An incident reaches the next stage as of its own end. */
  public void reviseJobs(Instant now, Consumer<Rollup> rollups) {
    JobCorrelator.Output output =
        new JobCorrelator.Output() {
          @Override
          public void report(IncidentReport report) {
            clusters.file(report, report.incident().end());
          }

          @Override
          public void superseded(SupersededIncident superseded) {
            clusters.supersede(superseded, now);
          }

          @Override
          public void rollup(Rollup rollup, Instant revision) {
            rollups.accept(rollup);
          }
        };
    boolean more = true;
    while (more) {
      more = jobs.tick(now, inventories, output);
    }
  }

  public void expireJobs(Instant now) {
    boolean more = true;
    while (more) {
      more = jobs.expire(now);
    }
  }

  /** Looks for parents, and returns the latest revision of each incident that has not settled. */
  public List<Incident> reviseClusters(Instant now) {
    clusters.tick(
        now,
        inventories,
        new ClusterCorrelator.Output() {
          @Override
          public void incident(Incident incident, Instant revision) {
            incidents.put(incident.id(), incident);
          }

          @Override
          public void superseded(SupersededIncident superseded, Instant revision) {
            incidents.remove(superseded.id());
          }
        });
    return List.copyOf(incidents.values());
  }

  /** Returns the incidents that are past their retention, each parent before its children. */
  public List<Incident> settle(Instant now) {
    return clusters.expire(now).stream()
        .flatMap(id -> Stream.ofNullable(incidents.remove(id)))
        .toList();
  }

  /** The incidents that have not settled, each parent before its children. */
  public List<Incident> unsettled() {
    return incidents.values().stream()
        .sorted(comparing((Incident each) -> each.parent() != null).thenComparing(Incident::id))
        .toList();
  }

  /** How many records it holds. */
  public int size() {
    return incidents.size() + tables.stream().mapToInt(MemoryTable::size).sum();
  }

  private <V> Table<V> table() {
    MemoryTable<V> table = new MemoryTable<>();
    tables.add(table);
    return table;
  }
}
