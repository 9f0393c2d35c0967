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
  public static final StoreDefinition<NeighbourLines.Context> CONTEXTS =
      new StoreDefinition<>("source-contexts", NeighbourLines.Context.class);
  public static final StoreDefinition<NeighbourLines.Wait> WAITS =
      new StoreDefinition<>("source-waits", NeighbourLines.Wait.class);
  public static final StoreDefinition<MatchedLine> HELD =
      new StoreDefinition<>("held-lines", MatchedLine.class);
  public static final StoreDefinition<MessageAssembler.RankMessages> BY_RANK =
      new StoreDefinition<>("open-messages", MessageAssembler.RankMessages.class);
  public static final StoreDefinition<MessageAssembler.SeenMark> MARKS =
      new StoreDefinition<>("seen-lines", MessageAssembler.SeenMark.class);

  public static final StoreDefinition<ReadingClock.ClockState> CLOCK =
      new StoreDefinition<>("reading-clock", ReadingClock.ClockState.class);
  public static final StoreDefinition<ExpiringCounters.Count> LINE_COUNTS =
      new StoreDefinition<>("source-lines", ExpiringCounters.Count.class);
  public static final StoreDefinition<ExpiringCounters.Count> SOURCE_EVENT_LIMITS =
      new StoreDefinition<>("source-rations", ExpiringCounters.Count.class);
  public static final StoreDefinition<ExpiringCounters.Count> JOB_EVENT_LIMITS =
      new StoreDefinition<>("job-rations", ExpiringCounters.Count.class);
  public static final StoreDefinition<Nic> INVENTORY =
      new StoreDefinition<>("inventory", Nic.class);
  public static final StoreDefinition<NodeCorrelator.NodeSummary> TALLIES =
      new StoreDefinition<>("node-sightings", NodeCorrelator.NodeSummary.class);
  public static final StoreDefinition<NodeCorrelator.StoredAllocation> STORED_ALLOCATIONS =
      new StoreDefinition<>("node-allocations", NodeCorrelator.StoredAllocation.class);

  public static final StoreDefinition<JoblessEvents.StoredEvent> UNCLAIMED =
      new StoreDefinition<>("node-events", JoblessEvents.StoredEvent.class);
  public static final StoreDefinition<JobCorrelator.JobState> JOB_STATES =
      new StoreDefinition<>("job-dockets", JobCorrelator.JobState.class);
  public static final StoreDefinition<JobCorrelator.StoredSummary> FILES =
      new StoreDefinition<>("job-sightings", JobCorrelator.StoredSummary.class);
  public static final StoreDefinition<EventSummary> SHELF =
      new StoreDefinition<>("job-folded-sightings", EventSummary.class);
  public static final StoreDefinition<JobCorrelator.StoredJob> RUNS =
      new StoreDefinition<>("job-runs", JobCorrelator.StoredJob.class);

  public static final StoreDefinition<ClusterCorrelator.StoredIncident> INCIDENTS =
      new StoreDefinition<>("cluster-incidents", ClusterCorrelator.StoredIncident.class);
  public static final StoreDefinition<ClusterCorrelator.ClusterState> CLUSTER_STATES =
      new StoreDefinition<>("cluster-ledgers", ClusterCorrelator.ClusterState.class);

  private StateStores() {}
}
