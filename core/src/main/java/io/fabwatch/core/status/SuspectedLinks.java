package io.fabwatch.core.status;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Cabling;
import io.fabwatch.core.inventory.Link;
import io.fabwatch.core.inventory.Port;
import java.util.List;

/** Turns the ends that a verdict names back into links. */
public final class SuspectedLinks {
  private SuspectedLinks() {}

  /** Each link as its ends, or as its one end if the other is unknown. Several are candidates. */
  public static List<List<String>> of(Incident incident, Cabling cabling) {
    List<String> ends = incident.verdict().suspected(Verdict.Suspects.LINK_ENDS);
    List<List<String>> links =
        ends.stream()
            .map(
                end ->
                    Port.parse(end)
                        .flatMap(port -> cabling.lastLink(port, incident.start()))
                        .map(Link::ends)
                        .orElse(List.of(end)))
            .distinct()
            .toList();
    // A record may itself name both ends of a link that the cabling lacks.
    boolean oneLink =
        ends.size() == 2
            && links.size() == 2
            && incident.verdict().confidence() != Verdict.Confidence.LOW;
    return oneLink ? List.of(ends) : links;
  }
}
