package io.fabwatch.core.incident;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The evidence of one incident.
 *
 * @param fabric sightings of fabric events, earliest first; never empty
 * @param context process and launcher sightings within the gap, earliest first
 * @param job the scheduler's record of the run, if known
 */
public record Burst(List<Sighting> fabric, List<Sighting> context, @Nullable Job job) {

  public Burst {
    fabric = List.copyOf(fabric);
    context = List.copyOf(context);
  }

  /**
   * Splits one subject's sightings wherever its fabric events pause for {@code gap}, or a job is
   * requeued.
   */
  public static List<Burst> split(Collection<Sighting> sightings, List<Job> runs, Duration gap) {
    List<Sighting> others = sorted(sightings, false);
    return groups(sorted(sightings, true), runs, gap).stream()
        .map(
            group ->
                new Burst(
                    group,
                    near(group, others, gap),
                    runAt(group.get(0).time(), runs, gap)
                        .map(run -> run.withParts(runs))
                        .orElse(null)))
        .toList();
  }

  /** The fabric sightings of each burst, and then the other sightings split in the same way. */
  public static List<List<Sighting>> stretches(
      Collection<Sighting> sightings, List<Job> runs, Duration gap) {
    return Stream.of(true, false)
        .flatMap(fabric -> groups(sorted(sightings, fabric), runs, gap).stream())
        .toList();
  }

  private static List<Sighting> sorted(Collection<Sighting> sightings, boolean fabric) {
    return sightings.stream()
        .filter(sighting -> sighting.first().fabric() == fabric)
        .sorted(Sighting.EARLIEST_FIRST)
        .toList();
  }

  private static List<List<Sighting>> groups(List<Sighting> sorted, List<Job> runs, Duration gap) {
    List<List<Sighting>> groups = new ArrayList<>();
    Instant reach = Instant.MIN;
    Instant lastRun = Instant.MIN;
    for (Sighting sighting : sorted) {
      Instant run = runAt(sighting.time(), runs, gap).map(Job::start).orElse(lastRun);
      if (!sighting.time().isBefore(reach)
          || (!lastRun.equals(Instant.MIN) && !run.equals(lastRun))) {
        groups.add(new ArrayList<>());
      }
      lastRun = run;
      groups.get(groups.size() - 1).add(sighting);
      reach = Collections.max(List.of(reach, sighting.last().plus(gap)));
    }
    return groups;
  }

  private static List<Sighting> near(List<Sighting> group, List<Sighting> others, Duration gap) {
    Instant from = group.get(0).time().minus(gap);
    Instant to = endOf(group).plus(gap);
    return others.stream()
        .takeWhile(sighting -> sighting.time().isBefore(to))
        .filter(sighting -> sighting.last().isAfter(from))
        .toList();
  }

  /** The run in progress at a time, or else one that missed it by less than the gap. */
  private static Optional<Job> runAt(Instant time, List<Job> runs, Duration gap) {
    Function<Job, Duration> distance =
        run ->
            time.isBefore(run.start())
                ? Duration.between(time, run.start())
                : run.end() != null && time.isAfter(run.end())
                    ? Duration.between(run.end(), time)
                    : Duration.ZERO;
    return runs.stream()
        .filter(run -> distance.apply(run).compareTo(gap) < 0)
        .min(comparing(distance).thenComparing(Job::start, Comparator.reverseOrder()));
  }

  private static Instant endOf(List<Sighting> sightings) {
    return sightings.stream().map(Sighting::last).max(Comparator.naturalOrder()).orElseThrow();
  }

  public Event first() {
    return fabric.get(0).first();
  }

  public Instant end() {
    return endOf(fabric);
  }

  /** Fabric and context together, earliest first. */
  public List<Sighting> all() {
    return Stream.concat(fabric.stream(), context.stream())
        .sorted(Sighting.EARLIEST_FIRST)
        .toList();
  }

  /** When fabric evidence last arrived, by the wall clock. */
  public Instant lastHeard() {
    return fabric.stream().map(Sighting::arrived).max(Comparator.naturalOrder()).orElseThrow();
  }

  public int rankCount() {
    return (int) fabric.stream().flatMap(sighting -> sighting.ranks().stream()).distinct().count();
  }
}
