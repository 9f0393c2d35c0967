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
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.Outlet;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.Store;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/** By job: summaries and job records in; each job's incidents and rollups out. */
public final class CorrelateStage implements Stage, JobCorrelator.Output {
  public static final List<Store<?>> STORES =
      List.of(StateStores.JOB_STATES, StateStores.FILES, StateStores.SHELF, StateStores.RUNS);

  private final Outlet outlet;
  private final JobCorrelator correlator;
  private final SilenceTimer silence;

  public CorrelateStage(
      Outlet outlet, IncidentAnalyzer analyzer, InventoryView view, SetAsideMeter setAside) {
    this.outlet = outlet;
    ProcessorContext<?, ?> task = outlet.context();
    silence = new SilenceTimer(analyzer.policy().closeAfter(), Watermark.STEP.multipliedBy(2));
    correlator =
        new JobCorrelator(
            analyzer,
            setAside.of(outlet),
            outlet.table(StateStores.JOB_STATES),
            outlet.table(StateStores.FILES),
            outlet.table(StateStores.SHELF),
            outlet.table(StateStores.RUNS));
    Supplier<Inventories> inventories = view.watch(task, () -> correlator.reconsider(outlet.now()));
    outlet.onTick(now -> correlator.tick(now, silence.horizon(), inventories.get(), this));
    outlet.onTick(correlator::expire);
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

  /** The next stage needs no watermark for its work, so one pulse for each of its tasks will do. */
  @Override
  public void readUpTo(Instant watermark, Outlet next) {
    silence.readUpTo(watermark);
    next.pulse(next.partition(), watermark);
  }

  @Override
  public void report(IncidentReport report) {
    outlet.send(report.incident().cluster(), report);
  }

  @Override
  public void superseded(SupersededIncident superseded) {
    outlet.send(superseded.cluster(), superseded);
  }

  @Override
  public void rollup(Rollup rollup, Instant revision) {
    outlet.send(rollup.id(), rollup, revision);
  }
}
