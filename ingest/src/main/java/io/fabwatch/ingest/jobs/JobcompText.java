package io.fabwatch.ingest.jobs;

import io.fabwatch.schemas.Undecodable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the log of Slurm's jobcomp/filetxt plugin: a line for each run that ended. */
final class JobcompText {
  static final Pattern SIGNATURE = Pattern.compile("JobId=\\S+ UserId=");

  private static final Pattern TRACE = Pattern.compile("(?i)JobId=|ExitCode=");

  /** Users choose the name and the folder, which are not quoted and may look like attributes. */
  private static final Pattern LINE =
      Pattern.compile(
          "(?<head>JobId=(?>.*? Name=))(?<name>.*)(?<run> JobState=\\w+ Partition=(?>.*? WorkDir=))",
          Pattern.DOTALL);

  private static final String FOLDER = " WorkDir=";

  private JobcompText() {}

  static void read(String text, JobImport records) {
    records.addLines(text, TRACE, line -> Optional.of(record(line)));
  }

  private static JobRecord record(String line) {
    // Sought from the end: one pattern for the whole line would backtrack for minutes on a bad one.
    int tail = line.lastIndexOf(" ReservationName=", line.lastIndexOf(" ExitCode="));
    int folder = line.lastIndexOf(FOLDER, tail);
    Matcher parts = LINE.matcher(line);
    if (folder < 0 || !parts.region(0, folder + FOLDER.length()).lookingAt()) {
      throw new Undecodable("this is not a whole jobcomp record, from JobId= to ExitCode=");
    }
    JobAttributes job =
        JobAttributes.of(parts.group("head") + parts.group("run") + line.substring(tail));
    String cluster = job.find("Cluster");
    return job.slurmJob(
        "unknown".equals(cluster) ? null : cluster,
        parts.group("name"),
        Jobcomp.finalState(job.find("JobState")),
        job.expect("EndTime"));
  }
}
