package io.fabwatch.backfill.correlate;

import io.fabwatch.core.job.Job;
import java.time.Instant;
import java.util.List;

/** The scheduler's records, which need not fit in memory. */
public interface JobLookup {
  /** The runs that go by a subject's key. */
  List<Job> named(String subject);

  /** At least the runs that held a node in this hour. */
  List<Job> during(Instant hour);
}
