package io.fabwatch.core.backfill;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One finished document of history. Exactly one of event, incident, rollup and job is set.
 *
 * @param run the same for every backfill of the same input
 * @param rebuild whether it belongs in the run's own fresh indices
 */
public record BackfillDocument(
    String run,
    boolean rebuild,
    @Nullable Event event,
    @Nullable Incident incident,
    @Nullable Rollup rollup,
    @Nullable Job job) {

  public static BackfillDocument of(String run, boolean rebuild, Object document) {
    return new BackfillDocument(
        run,
        rebuild,
        document instanceof Event event ? event : null,
        document instanceof Incident incident ? incident : null,
        document instanceof Rollup rollup ? rollup : null,
        document instanceof Job job ? job : null);
  }

  public BackfillDocument {
    if (Stream.of(event, incident, rollup, job).filter(Objects::nonNull).count() != 1
        || !run.matches("[0-9a-f]{1,40}")) {
      throw new IllegalArgumentException("it needs one document, and a run in hexadecimal");
    }
  }

  public Object document() {
    return Stream.<Object>of(event, incident, rollup, job)
        .filter(Objects::nonNull)
        .findAny()
        .orElseThrow();
  }
}
