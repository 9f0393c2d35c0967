package io.fabwatch.core.incident;

import io.fabwatch.core.text.SharesText;
import io.fabwatch.core.text.StoredAs;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job's or a node's incident, with what the comparison across jobs needs to know of it.
 *
 * @param jobEnd when the scheduler says that the job ended, if it has
 * @param scheduler the name of the scheduler whose commands its advice gives, if any
 * @param nodeFault set if it blames one node on the word of that node's own system log
 * @param exposure null if an older release stored it, and once it has settled
 * @param loneError set if its errors name a peer, and nothing else explains them
 */
@SharesText
public record IncidentReport(
    Incident incident,
    @StoredAs("footprints") List<SwitchEvidence> switches,
    @Nullable Instant jobEnd,
    @Nullable String scheduler,
    @Nullable NodeFault nodeFault,
    @Nullable Exposure exposure,
    @Nullable LoneError loneError) {

  /**
   * What one incident shows of one switch.
   *
   * @param nodes how many of the job's nodes are on it
   * @param linksDown its nodes whose system log shows a link fault
   * @param accused its nodes that job output shows as unreachable or faulty
   * @param accusers up to two hosts that accuse them; two are all that a verdict needs
   * @param time when the first of them was afflicted, if any was
   * @param until when they last were; if they are enough to accuse it, when that many last were
   * @param falls when each node last lost its link, if its kernel would also log the return
   */
  public record SwitchEvidence(
      String name,
      int nodes,
      List<String> linksDown,
      List<String> accused,
      List<String> accusers,
      @Nullable Instant time,
      Verdict.@Nullable Evidence evidence,
      @Nullable Instant until,
      Map<String, Instant> falls) {}

  /**
   * Where and since when a fault in the fabric could have caused an incident.
   *
   * @param job whether it is about a job, named or not, and not only about a system log
   * @param nodes a hostlist of the job's nodes, the reporters, and the peers that they accuse
   * @param onset when its trouble began; for a hang, one timeout before it was reported
   */
  public record Exposure(boolean job, String nodes, Instant onset, @Nullable Instant jobStart) {}

  public IncidentReport {
    switches = List.copyOf(switches);
  }

  public IncidentReport(Incident incident, List<SwitchEvidence> switches) {
    this(incident, switches, null, null, null, null, null);
  }

  /** This report, of another form of its incident. */
  public IncidentReport of(Incident other) {
    return new IncidentReport(other, switches, jobEnd, scheduler, nodeFault, exposure, loneError);
  }

  /** What is kept of it once it is too old to revise. */
  public IncidentReport settled() {
    return new IncidentReport(incident, List.of(), null, null, null, null, loneError);
  }

  /** Its exposure, or else what the incident itself shows of that. */
  public Exposure exposureOrReporters() {
    return exposure != null
        ? exposure
        : new Exposure(
            incident.scope() == Incident.Scope.JOB, incident.nodes(), incident.start(), null);
  }
}
