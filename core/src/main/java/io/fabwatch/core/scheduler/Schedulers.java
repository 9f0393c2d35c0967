package io.fabwatch.core.scheduler;

import io.fabwatch.core.event.Event;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The schedulers that fabwatch knows, and how to tell which one is at work. */
public final class Schedulers {
  public static final Scheduler SLURM = new Slurm();
  public static final Scheduler PBS = new Pbs();
  public static final Scheduler FLUX = new Flux();

  /** Where a job shows two, as when one runs inside another, the earlier one owns the nodes. */
  public static final List<Scheduler> ALL = List.of(SLURM, PBS, FLUX);

  private Schedulers() {}

  /** Empty for null, and for a scheduler that only a later release knows. */
  public static Optional<Scheduler> named(@Nullable String name) {
    return ALL.stream().filter(scheduler -> scheduler.name().equals(name)).findFirst();
  }

  /** The scheduler that printed one of a job's events or named one of their files. */
  public static Optional<Scheduler> shownBy(List<Event> events) {
    List<String> files =
        events.stream().map(Event::file).filter(Objects::nonNull).distinct().toList();
    return ALL.stream()
        .filter(
            scheduler ->
                events.stream()
                        .anyMatch(event -> scheduler.printed(event.signature(), event.message()))
                    || scheduler.fileNames().stream()
                        .anyMatch(name -> files.stream().anyMatch(name.asPredicate())))
        .findFirst();
  }

  /** A job's id as fabwatch keeps it, whichever scheduler wrote it. */
  public static String jobId(String written) {
    for (Scheduler scheduler : ALL) {
      Optional<String> id = scheduler.jobId(written);
      if (id.isPresent()) {
        return id.get();
      }
    }
    return written;
  }
}
