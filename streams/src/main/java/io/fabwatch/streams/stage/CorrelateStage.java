package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.Correlator;
import io.fabwatch.core.correlation.Silence;
import io.fabwatch.core.correlation.Superseded;
import io.fabwatch.core.correlation.Withdrawal;
import io.fabwatch.core.incident.Report;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.verdict.Judge;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.Outlet;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.Store;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/** By job: sightings and job records in; each job's incidents and rollups out. */
public final class CorrelateStage implements Stage, Correlator.Output {
  public static final List<Store<?>> STORES =
      List.of(StateStores.DOCKETS, StateStores.FILES, StateStores.SHELF, StateStores.RUNS);

  private final Outlet outlet;
  private final Correlator correlator;
  private final Silence silence;

  public CorrelateStage(Outlet outlet, Judge judge, InventoryView view, SetAsideMeter setAside) {
    this.outlet = outlet;
    ProcessorContext<?, ?> task = outlet.context();
    silence = new Silence(judge.policy().closeAfter(), Watermark.STEP.multipliedBy(2));
    correlator =
        new Correlator(
            judge,
            setAside.of(outlet),
            outlet.table(StateStores.DOCKETS),
            outlet.table(StateStores.FILES),
            outlet.table(StateStores.SHELF),
            outlet.table(StateStores.RUNS));
    Supplier<Inventories> inventories = view.watch(task, () -> correlator.reconsider(outlet.now()));
    outlet.onTick(now -> correlator.tick(now, silence.horizon(), inventories.get(), this));
    outlet.onTick(correlator::expire);
  }

  @Override
  public void accept(String subject, Object value, Instant now) {
    if (value instanceof Sighting sighting) {
      correlator.file(sighting, now);
    } else if (value instanceof Withdrawal withdrawal) {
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
  public void report(Report report) {
    outlet.send(report.incident().cluster(), report);
  }

  @Override
  public void superseded(Superseded superseded) {
    outlet.send(superseded.cluster(), superseded);
  }

  @Override
  public void rollup(Rollup rollup, Instant revision) {
    outlet.send(rollup.id(), rollup, revision);
  }
}
