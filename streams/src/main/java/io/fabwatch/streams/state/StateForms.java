package io.fabwatch.streams.state;

import static io.fabwatch.schemas.avro.Forms.schema;

import io.fabwatch.core.correlation.ClusterCorrelator;
import io.fabwatch.core.correlation.Correlator;
import io.fabwatch.core.correlation.NodeTally;
import io.fabwatch.core.correlation.Ration;
import io.fabwatch.core.correlation.Superseded;
import io.fabwatch.core.correlation.Unclaimed;
import io.fabwatch.core.correlation.Withdrawal;
import io.fabwatch.core.incident.Report;
import io.fabwatch.core.incident.Sighting;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.state.Counts;
import io.fabwatch.ingest.assemble.Assembler;
import io.fabwatch.ingest.assemble.Draft;
import io.fabwatch.ingest.assemble.Neighbours;
import io.fabwatch.ingest.assemble.OffsetRestarts;
import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.rules.Part;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.Forms;

/**
 * The encoding of stores and repartition topics: always Avro's single-object one, so that state can
 * be restored while the registry is down, and needs no subjects of its own.
 */
public final class StateForms {
  static final Forms FORMS =
      Forms.PUBLIC.with(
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
          schema("Count", Counts.Count.class),
          schema("Surplus", Ration.Surplus.class),
          schema("Allocation", Allocation.class),
          schema("Sighting", Sighting.class),
          schema("Withdrawal", Withdrawal.class),
          schema("Tally", NodeTally.Tally.class),
          schema("Tenancy", NodeTally.Tenancy.class),
          schema("Kept", Unclaimed.Kept.class),
          schema("Docket", Correlator.Docket.class),
          schema("Filed", Correlator.Filed.class),
          schema("Run", Correlator.Run.class),
          schema("Footprint", Report.Footprint.class),
          schema("Report", Report.class),
          schema("Superseded", Superseded.class),
          schema("Entry", ClusterCorrelator.Entry.class),
          schema("Ledger", ClusterCorrelator.Ledger.class));

  public static final AvroCodec CODEC = new AvroCodec(FORMS, null);

  private StateForms() {}
}
