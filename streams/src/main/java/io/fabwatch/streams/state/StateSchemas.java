package io.fabwatch.streams.state;

import static io.fabwatch.schemas.avro.AvroSchemas.schema;

import io.fabwatch.core.correlation.ClusterCorrelator;
import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.correlation.JoblessEvents;
import io.fabwatch.core.correlation.NodeCorrelator;
import io.fabwatch.core.correlation.StoredEventLimit;
import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.correlation.WithdrawnSummary;
import io.fabwatch.core.incident.EventSummary;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.LoneError;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.inventory.Component;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.assemble.NeighbourLines;
import io.fabwatch.ingest.assemble.OffsetRestarts;
import io.fabwatch.ingest.assemble.OpenMessage;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterSample;
import io.fabwatch.ingest.counters.PortHistory;
import io.fabwatch.ingest.counters.SnapshotState;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.rules.MessagePart;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;

/**
 * The encoding of stores and repartition topics: always Avro's single-object one, so that state can
 * be restored while the registry is down, and needs no subjects of its own. A schema's name is part
 * of its fingerprint, so it stays when the class is renamed.
 */
public final class StateSchemas {
  static final AvroSchemas SCHEMAS =
      AvroSchemas.PUBLIC.with(
          "fabwatch.state",
          schema("Place", MatchedLine.Origin.class),
          schema("Moment", MatchedLine.Timing.class),
          schema("Part", MessagePart.class),
          schema("Reading", MatchedLine.Fields.class),
          schema("Fragment", MatchedLine.class),
          schema("Context", NeighbourLines.Context.class),
          schema("Wait", NeighbourLines.Wait.class),
          schema("Draft", OpenMessage.class),
          schema("Lane", MessageAssembler.RankMessages.class),
          schema("Position", OffsetRestarts.Position.class),
          schema("Mark", MessageAssembler.SeenMark.class),
          schema("CounterLine", CounterLine.class),
          schema("CounterSample", CounterSample.class),
          schema("PortHistory", PortHistory.class),
          schema("NewPort", SnapshotState.NewPort.class),
          schema("SnapshotState", SnapshotState.class),
          schema("Pulse", ClockTick.class),
          schema("Bundle", Bundle.class),
          schema("Dial", ReadingClock.ClockState.class),
          schema("Count", ExpiringCounters.Count.class),
          schema("Surplus", StoredEventLimit.UnstoredEvent.class),
          schema("Allocation", Allocation.class),
          schema("Sighting", EventSummary.class),
          schema("Withdrawal", WithdrawnSummary.class),
          schema("Tally", NodeCorrelator.NodeSummary.class),
          schema("Tenancy", NodeCorrelator.StoredAllocation.class),
          schema("Kept", JoblessEvents.StoredEvent.class),
          schema("Docket", JobCorrelator.JobState.class),
          schema("Filed", JobCorrelator.StoredSummary.class),
          schema("Run", JobCorrelator.StoredJob.class),
          schema("Footprint", IncidentReport.SwitchEvidence.class),
          schema("NodeFault", NodeFault.class),
          schema("Exposure", IncidentReport.Exposure.class),
          schema("Component", Component.class),
          schema("Share", LoneError.Share.class),
          schema("LoneError", LoneError.class),
          schema("Report", IncidentReport.class),
          schema("Superseded", SupersededIncident.class),
          schema("Entry", ClusterCorrelator.StoredIncident.class),
          schema("Ledger", ClusterCorrelator.ClusterState.class));

  public static final AvroCodec CODEC = new AvroCodec(SCHEMAS, null);

  private StateSchemas() {}
}
