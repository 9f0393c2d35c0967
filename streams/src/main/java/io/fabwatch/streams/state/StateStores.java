package io.fabwatch.streams.state;

import io.fabwatch.core.correlation.ClusterCorrelator;
import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.assemble.NeighbourLines;
import io.fabwatch.ingest.match.MatchedLine;

/** Every state store, by name. The names are in changelog topics, so they may never change. */
public final class StateStores {
  public static final Store<NeighbourLines.Context> CONTEXTS =
      new Store<>("source-contexts", NeighbourLines.Context.class);
  public static final Store<NeighbourLines.Wait> WAITS =
      new Store<>("source-waits", NeighbourLines.Wait.class);
  public static final Store<MatchedLine> HELD = new Store<>("held-lines", MatchedLine.class);
  public static final Store<MessageAssembler.RankMessages> BY_RANK =
      new Store<>("open-messages", MessageAssembler.RankMessages.class);
  public static final Store<MessageAssembler.SeenMark> MARKS =
      new Store<>("seen-lines", MessageAssembler.SeenMark.class);

  public static final Store<ReadingClock.Dial> CLOCK =
      new Store<>("reading-clock", ReadingClock.Dial.class);
  public static final Store<ExpiringCounters.Count> LINE_COUNTS =
      new Store<>("source-lines", ExpiringCounters.Count.class);
  public static final Store<ExpiringCounters.Count> SOURCE_EVENT_LIMITS =
      new Store<>("source-rations", ExpiringCounters.Count.class);
  public static final Store<ExpiringCounters.Count> JOB_EVENT_LIMITS =
      new Store<>("job-rations", ExpiringCounters.Count.class);
  public static final Store<Nic> INVENTORY = new Store<>("inventory", Nic.class);
  public static final Store<NodeCorrelator.NodeSummary> TALLIES =
      new Store<>("node-sightings", NodeCorrelator.NodeSummary.class);
  public static final Store<NodeCorrelator.StoredAllocation> STORED_ALLOCATIONS =
      new Store<>("node-allocations", NodeCorrelator.StoredAllocation.class);

  public static final Store<JoblessEvents.StoredEvent> UNCLAIMED =
      new Store<>("node-events", JoblessEvents.StoredEvent.class);
  public static final Store<JobCorrelator.JobState> JOB_STATES =
      new Store<>("job-dockets", JobCorrelator.JobState.class);
  public static final Store<JobCorrelator.StoredSummary> FILES =
      new Store<>("job-sightings", JobCorrelator.StoredSummary.class);
  public static final Store<EventSummary> SHELF =
      new Store<>("job-folded-sightings", EventSummary.class);
  public static final Store<JobCorrelator.StoredJob> RUNS =
      new Store<>("job-runs", JobCorrelator.StoredJob.class);

  public static final Store<ClusterCorrelator.StoredIncident> INCIDENTS =
      new Store<>("cluster-incidents", ClusterCorrelator.StoredIncident.class);
  public static final Store<ClusterCorrelator.ClusterState> CLUSTER_STATES =
      new Store<>("cluster-ledgers", ClusterCorrelator.ClusterState.class);

  private StateStores() {}
}
