package io.fabwatch.streams.state;

import io.fabwatch.core.correlation.ClusterCorrelator;
import io.fabwatch.core.correlation.Correlator;
import io.fabwatch.core.correlation.NodeTally;
import io.fabwatch.core.correlation.Unclaimed;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.state.Counts;
import io.fabwatch.ingest.assemble.Assembler;
import io.fabwatch.ingest.assemble.Neighbours;
import io.fabwatch.ingest.match.Fragment;

/** Every state store, by name. The names are in changelog topics, so they may never change. */
public final class StateStores {
  public static final Store<Neighbours.Context> CONTEXTS =
      new Store<>("source-contexts", Neighbours.Context.class);
  public static final Store<Neighbours.Wait> WAITS =
      new Store<>("source-waits", Neighbours.Wait.class);
  public static final Store<Fragment> HELD = new Store<>("held-lines", Fragment.class);
  public static final Store<Assembler.Lane> LANES =
      new Store<>("open-messages", Assembler.Lane.class);
  public static final Store<Assembler.Mark> MARKS = new Store<>("seen-lines", Assembler.Mark.class);

  public static final Store<ReadingClock.Dial> CLOCK =
      new Store<>("reading-clock", ReadingClock.Dial.class);
  public static final Store<Counts.Count> LINE_COUNTS =
      new Store<>("source-lines", Counts.Count.class);
  public static final Store<Counts.Count> SOURCE_RATIONS =
      new Store<>("source-rations", Counts.Count.class);
  public static final Store<Counts.Count> JOB_RATIONS =
      new Store<>("job-rations", Counts.Count.class);
  public static final Store<Nic> INVENTORY = new Store<>("inventory", Nic.class);
  public static final Store<NodeTally.Tally> TALLIES =
      new Store<>("node-sightings", NodeTally.Tally.class);
  public static final Store<NodeTally.Tenancy> TENANCIES =
      new Store<>("node-allocations", NodeTally.Tenancy.class);

  public static final Store<Unclaimed.Kept> UNCLAIMED =
      new Store<>("node-events", Unclaimed.Kept.class);
  public static final Store<Correlator.Docket> DOCKETS =
      new Store<>("job-dockets", Correlator.Docket.class);
  public static final Store<Correlator.Filed> FILES =
      new Store<>("job-sightings", Correlator.Filed.class);
  public static final Store<Sighting> SHELF = new Store<>("job-folded-sightings", Sighting.class);
  public static final Store<Correlator.Run> RUNS = new Store<>("job-runs", Correlator.Run.class);

  public static final Store<ClusterCorrelator.Entry> INCIDENTS =
      new Store<>("cluster-incidents", ClusterCorrelator.Entry.class);
  public static final Store<ClusterCorrelator.Ledger> LEDGERS =
      new Store<>("cluster-ledgers", ClusterCorrelator.Ledger.class);

  private StateStores() {}
}
