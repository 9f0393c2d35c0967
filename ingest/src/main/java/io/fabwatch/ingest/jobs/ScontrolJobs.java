package io.fabwatch.ingest.jobs;

import io.fabwatch.schemas.Undecodable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads {@code scontrol show job}, with a paragraph or ({@code -o}) a line for each job. */
final class ScontrolJobs {
  static final Pattern SIGNATURE = Pattern.compile("JobId=|No jobs in the system");

  /** Users choose the name, and the comments and paths after NumNodes. None of them is quoted. */
  private static final Pattern RECORD =
      Pattern.compile(
          "(?<head>(?>.*? JobName=))(?>(?<name>.*?)(?: SLUID=\\S+)?(?: HetJobIdSet=\\S+)?"
              + "(?= UserId=\\S+\\(\\d+\\) GroupId=))(?<tail>.*?) NumNodes=",
          Pattern.DOTALL);

  /** In these states EndTime is when the time limit will be reached. */
  private static final Set<String> UNFINISHED =
      Set.of("RUNNING", "CONFIGURING", "SUSPENDED", "STOPPED", "SIGNALING", "RESIZING");

  /** A waiting job's start is a forecast, and a completing one lists only the nodes still busy. */
  private static final Set<String> BETWEEN_RUNS =
      Set.of(
          "PENDING",
          "COMPLETING",
          "EXPEDITING",
          "REQUEUED",
          "REQUEUE_FED",
          "REQUEUE_HOLD",
          "RESV_DEL_HOLD",
          "SPECIAL_EXIT");

  private ScontrolJobs() {}

  static void read(String text, JobImport records) {
    List<String> lines = text.lines().map(String::strip).toList();
    int[] starts =
        IntStream.range(0, lines.size()).filter(i -> lines.get(i).startsWith("JobId=")).toArray();
    for (int i = 0; i < starts.length; i++) {
      long line = starts[i] + 1L;
      String job =
          String.join(
              " ", lines.subList(starts[i], i + 1 < starts.length ? starts[i + 1] : lines.size()));
      records.attempt(line, () -> record(job).ifPresent(record -> records.add(line, record)));
    }
  }

  private static Optional<JobRecord> record(String text) {
    Matcher parts = RECORD.matcher(text);
    if (!parts.lookingAt()) {
      throw new Undecodable(
          "this is not a whole job from scontrol, with JobName=, UserId= and NumNodes=");
    }
    JobAttributes job = JobAttributes.of(parts.group("head") + parts.group("tail"));
    String state = job.find("JobState");
    if (state == null) {
      throw new Undecodable("the record has no JobState=");
    }
    if (BETWEEN_RUNS.contains(state)) {
      return Optional.empty();
    }
    String end = UNFINISHED.contains(state) ? null : job.expect("EndTime");
    return Optional.of(job.slurmJob(null, parts.group("name"), state, end));
  }
}
