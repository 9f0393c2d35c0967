package io.fabwatch.history;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How often operators corrected one kind of verdict.
 *
 * @param incidents all that had this verdict. An outage's child, and a recurrence, only repeat
 *     other verdicts, and count if somebody acted on them
 * @param reviewed those on which anyone acted
 * @param correctedTo how many were corrected to each kind; to their own, if only suspects differ
 */
public record CorrectionRate(
    Verdict.Kind kind, int incidents, int reviewed, SortedMap<Verdict.Kind, Long> correctedTo) {

  /** A row for each kind that these incidents have. */
  public static List<CorrectionRate> of(List<Incident> incidents, Trails trails) {
    return incidents.stream()
        .filter(incident -> standsAlone(incident) || isReviewed(incident, trails))
        .collect(groupingBy(incident -> incident.verdict().kind(), TreeMap::new, toList()))
        .entrySet()
        .stream()
        .map(kind -> of(kind.getKey(), kind.getValue(), trails))
        .toList();
  }

  private static CorrectionRate of(Verdict.Kind kind, List<Incident> own, Trails trails) {
    List<Incident> reviewed = own.stream().filter(each -> isReviewed(each, trails)).toList();
    return new CorrectionRate(
        kind,
        own.size(),
        reviewed.size(),
        reviewed.stream()
            .flatMap(
                each ->
                    trails
                        .of(each)
                        .correction()
                        .filter(said -> !said.agreesWith(each.verdict()))
                        .stream())
            .collect(groupingBy(Correction::kind, TreeMap::new, counting())));
  }

  private static boolean standsAlone(Incident incident) {
    return !incident.isRecurrence() && incident.alone().parent() == null;
  }

  private static boolean isReviewed(Incident incident, Trails trails) {
    return !trails.of(incident).actions().isEmpty();
  }

  public long corrected() {
    return correctedTo.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The share of its incidents that were corrected. */
  public double rate() {
    return (double) corrected() / incidents;
  }
}
