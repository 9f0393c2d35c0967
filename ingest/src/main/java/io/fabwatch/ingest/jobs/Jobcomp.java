package io.fabwatch.ingest.jobs;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.text.JsonLimits;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the start and finish records that Slurm's jobcomp/kafka plugin sends. */
public final class Jobcomp {
  static final Pattern SIGNATURE = Pattern.compile("\\{.*\"jobid\"\\s*:");

  private static final Pattern TRACE = Pattern.compile("^\\{|}$");
  private static final Pattern NO_ZONE = Pattern.compile("[\\d-]+T[\\d:]+");
  private static final Times UTC = new Times(ZoneOffset.UTC);
  private static final ObjectReader ONE_VALUE =
      SlurmJson.RECORDS.reader(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Jobcomp() {}

  /**
   * The run in one record, or empty for a job that never held a node. It belongs to the record's
   * cluster, unless the site has not named its own.
   *
   * @throws Undecodable with the reason, if the text is no such record
   */
  public static Optional<Job> read(String json, String configuredCluster) {
    return record(json).job(ClusterNames.of(false, configuredCluster), UTC);
  }

  static void readLines(String text, JobImport records) {
    records.addLines(text, TRACE, line -> Optional.of(record(line)));
  }

  /** A requeued job is pending again by the time that jobcomp logs its run; sacct says REQUEUED. */
  static @Nullable String finalState(@Nullable String state) {
    return "PENDING".equals(state) ? JobStates.REQUEUED : state;
  }

  private static JobRecord record(String json) {
    SlurmJson job = parse(json);
    job.require("a jobcomp/kafka record", "jobid", "nodes");
    String state = job.find("state");
    String end = job.find("@end");
    return new JobRecord(
        Schedulers.SLURM,
        job.find("cluster"),
        JobRecord.slurmId(
            job.find("jobid"),
            job.find("array_job_id"),
            job.find("array_task_id"),
            job.find("het_job_id"),
            job.find("het_job_offset")),
        job.find("jobid"),
        job.find("job_name"),
        job.find("username"),
        job.find("account"),
        job.find("partition"),
        state == null && end == null ? JobStates.RUNNING : finalState(state),
        inUtc(job.find("@start")),
        inUtc(end),
        job.find("nodes"),
        job.find("failed_node"));
  }

  private static SlurmJson parse(String json) {
    JsonLimits.checkRecordSize(json.length());
    try {
      return new SlurmJson(ONE_VALUE.readTree(json));
    } catch (JsonProcessingException e) {
      throw new Undecodable(SlurmJson.describe(e));
    }
  }

  /** The plugin writes UTC and does not say so. */
  private static @Nullable String inUtc(@Nullable String time) {
    return time != null && NO_ZONE.matcher(time).matches() ? time + "Z" : time;
  }
}
