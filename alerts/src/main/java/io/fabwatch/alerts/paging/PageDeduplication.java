package io.fabwatch.alerts.paging;

import io.fabwatch.core.incident.Incident;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;

/** When two incidents are the same news to on-call. */
final class PageDeduplication {
  /** What follows an array's id in its tasks' ids, in Slurm and in PBS. */
  private static final Pattern TASK = Pattern.compile("_\\d+$|\\[\\d+].*");

  private PageDeduplication() {}

  /** A tombstone names no successor, so it is known by its time and place. */
  static boolean succeeds(Incident next, Incident gone) {
    return next.cluster().equals(gone.cluster())
        && next.isNear(gone, Duration.ZERO)
        && (share(next.jobs(), gone.jobs())
            || share(next.verdict().suspects(), gone.verdict().suspects())
            || next.sharesNodes(gone));
  }

  /** Whether a page for {@code first} says all that on-call needs to know of {@code next}. */
  static boolean repeats(Incident next, Incident first) {
    return blamesTheSame(next, first) || isRetry(next, first);
  }

  /** Both page with the same verdict, and {@code next} adds no suspect. */
  static boolean blamesTheSame(Incident next, Incident first) {
    List<String> suspects = next.verdict().suspects();
    List<String> known = first.verdict().suspects();
    return blames(next)
        && blames(first)
        && next.cluster().equals(first.cluster())
        && next.verdict().kind() == first.verdict().kind()
        && (known.equals(suspects) || known.containsAll(suspects));
  }

  /** Whether it pages for a broken thing that it can name. */
  static boolean blames(Incident incident) {
    return incident.page() && !incident.verdict().suspects().isEmpty();
  }

  /** The same verdict on the same suspects, for the same user, array or requeued job. */
  private static boolean isRetry(Incident next, Incident first) {
    return next.cluster().equals(first.cluster())
        && next.scope() == Incident.Scope.JOB
        && first.scope() == Incident.Scope.JOB
        && next.verdict().kind() == first.verdict().kind()
        && (!next.page() || next.verdict().suspects().equals(first.verdict().suspects()))
        && ((next.user() != null && next.user().equals(first.user()))
            || share(arrays(next), arrays(first)));
  }

  private static List<String> arrays(Incident incident) {
    return incident.jobs().stream().map(job -> TASK.matcher(job).replaceFirst("")).toList();
  }

  private static boolean share(List<String> a, List<String> b) {
    return !Collections.disjoint(new HashSet<>(a), b);
  }
}
