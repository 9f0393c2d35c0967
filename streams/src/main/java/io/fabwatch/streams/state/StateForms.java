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
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.ExpiringCounters;
import io.fabwatch.ingest.assemble.Assembler;
import io.fabwatch.ingest.assemble.Draft;
import io.fabwatch.ingest.assemble.Neighbours;
import io.fabwatch.ingest.assemble.OffsetRestarts;
import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.rules.Part;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;

/**
 * The encoding of stores and repartition topics: always Avro's single-object one, so that state can
 * be restored while the registry is down, and needs no subjects of its own.
 */
public final class StateForms {
  static final AvroSchemas SCHEMAS =
      AvroSchemas.PUBLIC.with(
          "fabwatch.state",
          schema("Place", Fragment.Place.class),
          schema("Moment", Fragment.Moment.class),
          schema("Part", Part.class),
          schema("Reading", Fragment.Reading.class),
          schema("Fragment", Fragment.class),
          schema("Context", Neighbours.Context.class),
          schema("Wait", Neighbours.Wait.class),
          schema("Draft", Draft.class),
          schema("Lane", Assembler.Lane.class),
          schema("Position", OffsetRestarts.Position.class),
          schema("Mark", Assembler.Mark.class),
          schema("Pulse", Pulse.class),
          schema("Bundle", Bundle.class),
          schema("Dial", ReadingClock.Dial.class),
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
          schema("Report", IncidentReport.class),
          schema("Superseded", SupersededIncident.class),
          schema("Entry", ClusterCorrelator.StoredIncident.class),
          schema("Ledger", ClusterCorrelator.ClusterState.class));

  public static final AvroCodec CODEC = new AvroCodec(SCHEMAS, null);

  private StateForms() {}
}
