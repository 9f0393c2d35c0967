package io.fabwatch.backfill.load;

import static java.util.Comparator.comparing;

import io.fabwatch.backfill.correlate.BackfillCorrelator;
import io.fabwatch.backfill.correlate.JobLookup;
import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.jobs.JobRuns;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;

/** Job records on disk, by id and by day. */
final class JobBuckets implements JobLookup {
  private static final long SECONDS_PER_DAY = Duration.ofDays(1).toSeconds();
  private static final Function<byte[], Job> JOB = RecordFile.decoder(Job.class);

  /** The bucket of runs that have no end, or too many days to be stored under each. */
  private static final long ENDLESS = Long.MIN_VALUE;

  private static final int MOST_DAYS = 60;

  private final DiskBuckets byId;
  private final DiskBuckets byDay;
  private String lastSubject = "";
  private List<Job> lastRuns = List.of();
  private long lastDay = ENDLESS;
  private List<Job> runsOfDay = List.of();

  JobBuckets(Spool spool) throws IOException {
    byId = spool.buckets("jobs-by-id");
    byDay = spool.buckets("jobs-by-day");
  }

  void add(Job job) {
    byte[] record = RecordFile.encode(job);
    JobCorrelator.subjectsOf(job)
        .forEach(subject -> byId.add(DiskBuckets.numberOf(subject), record));
  }

  /** Merges the records of each run, and passes the run on. Call it once, after the last record. */
  void seal(Consumer<Job> runs) {
    for (long bucket : byId.numbers()) {
      for (Job job : JobRuns.merge(byId.list(bucket, JOB))) {
        if (DiskBuckets.numberOf(JobCorrelator.subjectsOf(job).get(0)) == bucket) {
          runs.accept(job);
          byte[] record = RecordFile.encode(job);
          daysOf(job).forEach(day -> byDay.add(day, record));
        }
      }
    }
  }

  @Override
  public List<Job> named(String subject) {
    // Each event of a file asks for the same job.
    if (!subject.equals(lastSubject)) {
      lastSubject = subject;
      lastRuns =
          JobRuns.merge(
              byId.list(DiskBuckets.numberOf(subject), JOB).stream()
                  .filter(job -> JobCorrelator.subjectsOf(job).contains(subject))
                  .sorted(comparing(Job::runId))
                  .toList());
    }
    return lastRuns;
  }

  @Override
  public List<Job> during(Instant hour) {
    if (day(hour) != lastDay) {
      lastDay = day(hour);
      runsOfDay = new ArrayList<>(byDay.list(lastDay, JOB));
      runsOfDay.addAll(byDay.list(ENDLESS, JOB));
    }
    return runsOfDay.stream()
        .filter(job -> job.start().isBefore(hour.plus(BackfillCorrelator.HOUR)))
        .filter(job -> job.end() == null || job.end().plusSeconds(1).isAfter(hour))
        .toList();
  }

  private static LongStream daysOf(Job job) {
    return job.end() == null || day(job.end()) - day(job.start()) > MOST_DAYS
        ? LongStream.of(ENDLESS)
        : LongStream.rangeClosed(day(job.start()), day(job.end().plusSeconds(1)));
  }

  private static long day(Instant time) {
    return Math.floorDiv(time.getEpochSecond(), SECONDS_PER_DAY);
  }
}
