package io.fabwatch.topology;

import io.fabwatch.correlation.NodeTally;
import io.fabwatch.correlation.Ration;
import io.fabwatch.correlation.Unclaimed;
import io.fabwatch.correlation.Withdrawal;
import io.fabwatch.event.Event;
import io.fabwatch.incident.Policy;
import io.fabwatch.incident.Sighting;
import io.fabwatch.job.Allocation;
import io.fabwatch.rollup.Rollup;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Instant;
import java.util.List;

/** By node: events and allocations in; events with their job, sightings and node rollups out. */
final class TallyStage implements Stage, NodeTally.Output {
  static final List<Store<?>> STORES =
      List.of(
          StateStores.TALLIES,
          StateStores.TENANCIES,
          StateStores.UNCLAIMED,
          StateStores.JOB_RATIONS);

  private final Outlet outlet;

  private final NodeTally tally;
  private final Unclaimed unclaimed;
  private final Ration ration;
  private final Counter notStored;

  TallyStage(Outlet outlet, Policy policy, MeterRegistry meters) {
    this.outlet = outlet;
    unclaimed = new Unclaimed(policy, outlet.table(StateStores.UNCLAIMED));
    ration = new Ration(policy, outlet.table(StateStores.JOB_RATIONS));
    notStored =
        Counter.builder("fabwatch.events.not.stored")
            .description("Events beyond correlation.stored-events: counted, but not stored")
            .register(meters);

    tally =
        new NodeTally(
            policy, outlet.table(StateStores.TALLIES), outlet.table(StateStores.TENANCIES));
    outlet.onTick(now -> tally.flush(this));
    outlet.onTick(tally::expire);
    outlet.onTick(unclaimed::expire);
    outlet.onTick(ration::expire);
  }

  @Override
  public void accept(String key, Object value, Instant now) {
    if (value instanceof Allocation allocation) {
      tally.allocate(allocation, now);
      unclaimed
          .review(allocation.place(), tally::withJob)
          .forEach(event -> outlet.send(event.id(), event));
    } else if (value instanceof Ration.Surplus surplus) {
      tally.observe(surplus.event(), now);
      notStored.increment();
    } else {
      Event event = tally.observe((Event) value, now);
      // Each source was rationed already. This stops a job that has very many.
      if (ration.admits("", event, now)) {
        unclaimed.keep((Event) value, event, now);
        outlet.send(event.id(), event);
      } else {
        notStored.increment();
      }
    }
  }

  @Override
  public void sighting(Sighting sighting) {
    outlet.shuffle(sighting.subjectKey(), sighting);
  }

  @Override
  public void withdrawal(Withdrawal withdrawal) {
    outlet.shuffle(withdrawal.subject().key(withdrawal.cluster()), withdrawal);
  }

  @Override
  public void rollup(Rollup rollup) {
    outlet.send(rollup.id(), rollup);
  }
}
