package io.fabwatch.ingest.jobs;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Reads job records in any supported format. Any bad record refuses the whole file. */
public final class JobFiles {
  static final String KNOWN_FORMATS =
      "the formats are sacct -P with its header, sacct --json, scontrol show job,"
          + " Slurm's jobcomp/filetxt log, jobcomp/kafka records as JSON Lines,"
          + " flux jobs --json, and PBS accounting logs";

  /** Leaves room for titles, warnings and a pasted prompt above the records. */
  private static final int HEAD_LINES = 50;

  private record Format(Pattern signature, BiConsumer<String, JobImport> reader) {}

  /** Where two formats start alike, the narrower signature comes first. */
  private static final List<Format> FORMATS =
      List.of(
          new Format(PbsAccounting.SIGNATURE, PbsAccounting::read),
          new Format(JobcompText.SIGNATURE, JobcompText::read),
          new Format(ScontrolJobs.SIGNATURE, ScontrolJobs::read),
          new Format(FluxJobs.SIGNATURE, FluxJobs::read),
          new Format(Jobcomp.SIGNATURE, Jobcomp::readLines),
          new Format(Sacct.SIGNATURE, Sacct::read),
          new Format(SacctJson.SIGNATURE, SacctJson::read));

  private JobFiles() {}

  /** One job per run that started. Steps, and jobs that never held a node, are left out. */
  public static List<Job> read(String file, String text, String cluster, Times times) {
    return HeapGuard.reading(file, () -> jobs(file, text, cluster, times));
  }

  private static List<Job> jobs(String file, String text, String cluster, Times times) {
    JobImport records = new JobImport(file);
    formatOf(file, text).reader().accept(text, records);
    return records
        .finish(ClusterNames.of(records.namesSeveralClusters(), cluster), times)
        .allOrNothing();
  }

  /** The first line that shows a format decides, since later ones may hold users' text. */
  private static Format formatOf(String file, String text) {
    for (String line : text.lines().limit(HEAD_LINES).map(String::strip).toList()) {
      for (Format format : FORMATS) {
        if (format.signature().matcher(line).lookingAt()) {
          return format;
        }
      }
    }
    throw new BadInput(file, 1, "no job records were found; " + KNOWN_FORMATS);
  }
}
