package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.SilenceTimer;
import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/** By job: summaries and job records in; each job's incidents and rollups out. */
public final class JobStage implements Stage, JobCorrelator.Output {
  public static final List<StoreDefinition<?>> STORES =
      List.of(StateStores.JOB_STATES, StateStores.FILES, StateStores.SHELF, StateStores.RUNS);

  private final BufferedOutput output;
  private final JobCorrelator correlator;
  private final SilenceTimer silence;

  public JobStage(
      BufferedOutput output,
      IncidentAnalyzer analyzer,
      InventoryView view,
      SetAsideMeter setAside) {
    this.output = output;
    ProcessorContext<?, ?> task = output.context();
    silence = new SilenceTimer(analyzer.policy().closeAfter(), Watermark.STEP.multipliedBy(2));
    correlator =
        new JobCorrelator(
            analyzer,
            setAside.of(output),
            output.table(StateStores.JOB_STATES),
            output.table(StateStores.FILES),
            output.table(StateStores.SHELF),
            output.table(StateStores.RUNS));
    Supplier<Inventories> inventories = view.watch(task, () -> correlator.reconsider(output.now()));
    output.onTick(now -> correlator.tick(now, silence.horizon(), inventories.get(), this));
    output.onTick(correlator::expire);
  }

  @Override
  public void accept(String subject, Object value, Instant now) {
    if (value instanceof EventSummary summary) {
      correlator.file(summary, now);
    } else if (value instanceof WithdrawnSummary withdrawal) {
      correlator.withdraw(withdrawal, now);
    } else {
      correlator.record(subject, (Job) value, now);
    }
  }

  /**
   * The next stage needs no watermark for its work, so one clock tick for each of its tasks will
   * do.
   */
  @Override
  public void readUpTo(Instant watermark, BufferedOutput next) {
    silence.readUpTo(watermark);
    next.clockTick(next.partition(), watermark);
  }

  @Override
  public void report(IncidentReport report) {
    output.send(report.incident().cluster(), report);
  }

  @Override
  public void superseded(SupersededIncident superseded) {
    output.send(superseded.cluster(), superseded);
  }

  @Override
  public void rollup(Rollup rollup, Instant revision) {
    output.send(rollup.id(), rollup, revision);
  }
}
