package io.fabwatch.topology;

import io.fabwatch.avro.AvroCodec;
import io.fabwatch.avro.Forms;
import io.fabwatch.correlation.ClusterCorrelator;
import io.fabwatch.correlation.Correlator;
import io.fabwatch.correlation.NodeTally;
import io.fabwatch.correlation.Ration;
import io.fabwatch.correlation.Superseded;
import io.fabwatch.correlation.Unclaimed;
import io.fabwatch.correlation.Withdrawal;
import io.fabwatch.incident.Report;
import io.fabwatch.incident.Sighting;
import io.fabwatch.job.Allocation;
import io.fabwatch.parse.Assembler;
import io.fabwatch.parse.Draft;
import io.fabwatch.parse.Fragment;
import io.fabwatch.parse.Neighbours;
import io.fabwatch.parse.OffsetRestarts;
import io.fabwatch.rules.Part;
import io.fabwatch.state.Counts;

/**
 * The encoding of stores and repartition topics: always Avro's single-object one, so that state can
 * be restored while the registry is down, and needs no subjects of its own.
 */
final class StateForms {
  static final Forms FORMS =
      Forms.PUBLIC.with(
          "fabwatch.state",
          Fragment.Place.class,
          Fragment.Moment.class,
          Part.class,
          Fragment.Reading.class,
          Fragment.class,
          Neighbours.Context.class,
          Neighbours.Wait.class,
          Draft.class,
          Assembler.Lane.class,
          OffsetRestarts.Position.class,
          Assembler.Mark.class,
          Pulse.class,
          Bundle.class,
          ReadingClock.Dial.class,
          Counts.Count.class,
          Ration.Surplus.class,
          Allocation.class,
          Sighting.class,
          Withdrawal.class,
          NodeTally.Tally.class,
          NodeTally.Tenancy.class,
          Unclaimed.Kept.class,
          Correlator.Docket.class,
          Correlator.Filed.class,
          Correlator.Run.class,
          Report.Footprint.class,
          Report.class,
          Superseded.class,
          ClusterCorrelator.Entry.class,
          ClusterCorrelator.Ledger.class);

  static final AvroCodec CODEC = new AvroCodec(FORMS, null);

  private StateForms() {}
}
