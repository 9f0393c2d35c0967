package io.fabwatch.topology;

import io.fabwatch.correlation.Correlator;
import io.fabwatch.correlation.Superseded;
import io.fabwatch.correlation.Withdrawal;
import io.fabwatch.incident.Report;
import io.fabwatch.incident.Sighting;
import io.fabwatch.inventory.Inventories;
import io.fabwatch.job.Job;
import io.fabwatch.rollup.Rollup;
import io.fabwatch.verdict.Judge;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/** By job: sightings and job records in; each job's incidents and rollups out. */
final class CorrelateStage implements Stage, Correlator.Output {
  static final List<Store<?>> STORES =
      List.of(StateStores.DOCKETS, StateStores.FILES, StateStores.SHELF, StateStores.RUNS);

  private final Outlet outlet;
  private final Correlator correlator;

  CorrelateStage(Outlet outlet, Judge judge, InventoryView view) {
    this.outlet = outlet;
    ProcessorContext<?, ?> task = outlet.context();
    correlator =
        new Correlator(
            judge,
            outlet.table(StateStores.DOCKETS),
            outlet.table(StateStores.FILES),
            outlet.table(StateStores.SHELF),
            outlet.table(StateStores.RUNS));
    Supplier<Inventories> inventories = view.watch(task, () -> correlator.reconsider(outlet.now()));
    outlet.onTick(now -> correlator.tick(now, inventories.get(), this));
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
