package io.fabwatch.core.recurrence;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.LoneError;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Component;
import io.fabwatch.core.text.Words;
import java.util.List;

/** The verdict on lone errors that keep naming one component. */
final class PeerVerdict {
  private PeerVerdict() {}

  /** Users can print anything, so however many of them agree, its confidence is never high. */
  static Verdict on(Component component, List<IncidentReport> members) {
    List<LoneError> errors =
        members.stream().map(member -> requireNonNull(member.loneError())).toList();
    boolean placed = errors.stream().allMatch(LoneError::placed);
    long users = members.stream().map(member -> member.incident().user()).distinct().count();
    return new Verdict(
        switch (component.level()) {
          case NODE -> Verdict.Kind.NODE;
          case SWITCH -> Verdict.Kind.SWITCH;
          case CABINET, GROUP -> Verdict.Kind.FABRIC_WIDE;
        },
        List.of(component.name()),
        placed ? Verdict.Confidence.MEDIUM : Verdict.Confidence.LOW,
        "Errors in "
            + Words.count(Recurrence.hurtJobs(members).size(), "job")
            + " of "
            + Words.count(users, "user")
            + " in "
            + Recurrence.span(members)
            + " name "
            + peers(component, errors)
            + " as the other end, far more often than the jobs' placement explains.",
        Recurrence.firstAndLast(errors.stream().map(LoneError::line).toList()),
        (placed
                ? ""
                : "Import an inventory with the NICs' addresses and the nodes' other names, to learn where this is. ")
            + advice(component, placed, members));
  }

  private static String peers(Component component, List<LoneError> errors) {
    if (component.level() == Component.Level.NODE) {
      return component.name();
    }
    long peers = errors.stream().map(error -> error.peer().get(0)).distinct().count();
    return Words.count(peers, "peer")
        + " of "
        + Words.of(component.level())
        + " "
        + component.name();
  }

  private static String advice(Component component, boolean placed, List<IncidentReport> members) {
    return switch (component.level()) {
      case NODE ->
          "Read its kernel log and the counters of its switch port."
              + (placed
                  ? " "
                      + Recurrence.scheduler(members)
                          .drain(List.of(component.name()), "named by many jobs' errors")
                  : "");
      case SWITCH ->
          "Read the switch's log and the counters of its ports, above all those of its links to other switches.";
      case CABINET, GROUP ->
          "No one switch explains it. Check what the "
              + Words.of(component.level())
              + " shares: its links to the rest of the fabric, its power and cooling, and recent work on it.";
    };
  }
}
