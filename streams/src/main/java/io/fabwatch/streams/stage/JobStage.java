package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.SilenceTimer;
import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.ClockTick;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.fabwatch.streams.state.Watermark;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.jspecify.annotations.Nullable;

/** By job: summaries and job records in; each job's incidents and rollups out. */
public final class JobStage implements Stage<JobInput>, JobCorrelator.Output {
  public static final List<StoreDefinition<?>> STORES =
      List.of(
          StateStores.JOB_STATES,
          StateStores.JOB_SUMMARIES,
          StateStores.SUMMARY_PARTS,
          StateStores.JOB_RUNS);

  /** A task that keeps up is still a step of the watermark behind, and some commits. */
  private static final Duration BEHIND = Watermark.STEP.multipliedBy(2);

  private final BufferedOutput<Routed.FromJobStage> output;
  private final BufferedOutput<?>.Shuffle<ClusterInput> byCluster;
  private final BufferedOutput<?>.Shuffle<JobInput> byJob;
  final JobCorrelator correlator;
  private final SilenceTimer silence;
  private @Nullable Instant readUpTo;

  public JobStage(
      BufferedOutput<Routed.FromJobStage> output,
      IncidentAnalyzer analyzer,
      InventoryView view,
      SetAsideMeter setAside) {
    this.output = output;
    byJob = output.shuffle(Routed.ByJob::new);
    byCluster = output.shuffle(Routed.ByCluster::new);
    ProcessorContext<?, ?> task = output.context();
    silence = new SilenceTimer(analyzer.policy().closeAfter(), Watermark.LONGEST_STEP);
    correlator =
        new JobCorrelator(
            analyzer,
            setAside.of(output),
            output.table(StateStores.JOB_STATES),
            output.table(StateStores.JOB_SUMMARIES),
            output.table(StateStores.SUMMARY_PARTS),
            output.table(StateStores.JOB_RUNS));
    Supplier<Inventories> inventories = view.watch(task, correlator::reconsider);
    output.onTick(
        now -> {
          if (correlator.tick(now, silence.horizon(), isBehind(now), inventories.get(), this)) {
            // A revision that changes nothing sends nothing, yet more may be due.
            output.timers().wake();
          }
        });
    output.everySecond(correlator::reconsiderSome);
    output.everySecond(correlator::expire);
  }

  private boolean isBehind(Instant now) {
    return readUpTo != null && readUpTo.plus(BEHIND).isBefore(now);
  }

  @Override
  public void accept(String subject, JobInput input, Instant now) {
    input.applyTo(this, subject, now);
  }

  /** A port event belongs to no job, and is only passed on to the task of its cluster. */
  void file(EventSummary summary, Instant now) {
    if (PortEvent.is(summary.first())) {
      byCluster.send(new ClusterInput.PortSummary(summary));
    } else {
      correlator.file(summary, now);
    }
  }

  /**
   * The next stage needs to know only how far the logs were read, which all of these tasks know
   * alike, so one clock tick for each of its tasks will do.
   */
  @Override
  public void readUpTo(Instant watermark) {
    readUpTo = watermark;
    silence.readUpTo(watermark);
    byCluster.tick(new ClockTick(ClockTick.ALL, output.partition(), output.now(), watermark));
  }

  @Override
  public void relay(ClockTick tick) {
    byJob.tick(tick);
  }

  @Override
  public void report(IncidentReport report) {
    byCluster.send(new ClusterInput.Report(report));
  }

  @Override
  public void superseded(SupersededIncident superseded) {
    byCluster.send(new ClusterInput.Superseded(superseded));
  }

  @Override
  public void rollup(Rollup rollup, Instant revision) {
    output.send(rollup.id(), new Routed.ToRollups(rollup), revision);
  }
}
