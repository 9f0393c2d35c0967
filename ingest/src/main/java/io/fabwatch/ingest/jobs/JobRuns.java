package io.fabwatch.ingest.jobs;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The runs in a scheduler's output, and a message for each record that could not be read. */
public record JobRuns(List<Job> jobs, List<String> faults) {

  /** One job per run. The later record wins, but a start never undoes a finish. */
  public static List<Job> merge(List<Job> records) {
    Map<String, Job> runs = new LinkedHashMap<>();
    for (Job job : records) {
      runs.merge(
          job.runId(),
          job,
          (earlier, later) -> Job.undoesFinish(earlier.end(), later.end()) ? earlier : later);
    }
    return List.copyOf(runs.values());
  }

  List<Job> allOrNothing() {
    if (faults.isEmpty()) {
      return jobs;
    }
    throw BadInput.listing(faults, "fault");
  }
}
