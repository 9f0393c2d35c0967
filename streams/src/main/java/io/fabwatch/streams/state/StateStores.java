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
import io.fabwatch.ingest.counters.PortHistory;
import io.fabwatch.ingest.counters.SnapshotState;
import io.fabwatch.ingest.match.MatchedLine;

/**
 * Every state store, by name. The names are in changelog topics, so they may never change, even
 * where the code now has a plainer word.
 */
public final class StateStores {
  public static final StoreDefinition<NeighbourLines.Context> SOURCE_CONTEXTS =
      new StoreDefinition<>("source-contexts", NeighbourLines.Context.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<NeighbourLines.Wait> SOURCE_WAITS =
      new StoreDefinition<>("source-waits", NeighbourLines.Wait.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<MatchedLine> HELD_LINES =
      new StoreDefinition<>("held-lines", MatchedLine.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<MessageAssembler.RankMessages> OPEN_MESSAGES =
      new StoreDefinition<>(
          "open-messages", MessageAssembler.RankMessages.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<MessageAssembler.SeenMark> SEEN_LINES =
      new StoreDefinition<>("seen-lines", MessageAssembler.SeenMark.class, RowOwner.KEY_PREFIX);

  public static final StoreDefinition<PortHistory> PORT_COUNTERS =
      new StoreDefinition<>("port-counters", PortHistory.class, RowOwner.ANY);
  public static final StoreDefinition<SnapshotState> COUNTER_SNAPSHOTS =
      new StoreDefinition<>("counter-snapshots", SnapshotState.class, RowOwner.ANY);

  public static final StoreDefinition<ReadingClock.ClockState> READING_CLOCK =
      new StoreDefinition<>("reading-clock", ReadingClock.ClockState.class, RowOwner.ANY);
  public static final StoreDefinition<ExpiringCounters.Count> LINE_COUNTS =
      new StoreDefinition<>("source-lines", ExpiringCounters.Count.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<ExpiringCounters.Count> SOURCE_EVENT_LIMITS =
      new StoreDefinition<>("source-rations", ExpiringCounters.Count.class, RowOwner.ANY);
  public static final StoreDefinition<ExpiringCounters.Count> JOB_EVENT_LIMITS =
      new StoreDefinition<>("job-rations", ExpiringCounters.Count.class, RowOwner.ANY);
  public static final StoreDefinition<Nic> INVENTORY =
      new StoreDefinition<>("inventory", Nic.class, RowOwner.ANY);
  public static final StoreDefinition<NodeCorrelator.NodeSummary> NODE_SUMMARIES =
      new StoreDefinition<>(
          "node-sightings", NodeCorrelator.NodeSummary.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<NodeCorrelator.StoredAllocation> NODE_ALLOCATIONS =
      new StoreDefinition<>(
          "node-allocations", NodeCorrelator.StoredAllocation.class, RowOwner.KEY_PREFIX);

  public static final StoreDefinition<JoblessEvents.StoredEvent> JOBLESS_EVENTS =
      new StoreDefinition<>("node-events", JoblessEvents.StoredEvent.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<JobCorrelator.JobState> JOB_STATES =
      new StoreDefinition<>("job-dockets", JobCorrelator.JobState.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<JobCorrelator.StoredSummary> JOB_SUMMARIES =
      new StoreDefinition<>(
          "job-sightings", JobCorrelator.StoredSummary.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<EventSummary> SUMMARY_PARTS =
      new StoreDefinition<>("job-folded-sightings", EventSummary.class, RowOwner.KEY_PREFIX);
  public static final StoreDefinition<JobCorrelator.StoredJob> JOB_RUNS =
      new StoreDefinition<>("job-runs", JobCorrelator.StoredJob.class, RowOwner.KEY_PREFIX);

  public static final StoreDefinition<ClusterCorrelator.StoredIncident> CLUSTER_INCIDENTS =
      new StoreDefinition<>(
          "cluster-incidents", ClusterCorrelator.StoredIncident.class, RowOwner.CLUSTER_PREFIX);
  public static final StoreDefinition<ClusterCorrelator.ClusterState> CLUSTER_STATES =
      new StoreDefinition<>(
          "cluster-ledgers", ClusterCorrelator.ClusterState.class, RowOwner.CLUSTER);
  public static final StoreDefinition<EventSummary> PORT_EVENTS =
      new StoreDefinition<>("cluster-port-events", EventSummary.class, RowOwner.CLUSTER_PREFIX);

  private StateStores() {}
}
