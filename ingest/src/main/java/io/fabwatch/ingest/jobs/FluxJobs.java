package io.fabwatch.ingest.jobs;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.scheduler.JobStates;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.schemas.Undecodable;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code flux jobs --json}, which prints one line: a list of jobs, or the one asked for. */
final class FluxJobs {
  static final Pattern SIGNATURE = Pattern.compile("\\{.*\"t_submit\"\\s*:");

  private FluxJobs() {}

  static void read(String text, JobImport records) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip();
      long number = i + 1L;
      if (line.startsWith("{")) {
        records.attempt(number, () -> jobs(line).forEach(job -> records.add(number, record(job))));
      }
    }
  }

  private static Iterable<JsonNode> jobs(String line) {
    try {
      JsonNode output = SlurmJson.FILES.readTree(line);
      return output.has("jobs") ? output.path("jobs") : List.of(output);
    } catch (JsonProcessingException e) {
      throw new Undecodable(SlurmJson.describe(e));
    }
  }

  private static JobRecord record(JsonNode node) {
    SlurmJson job = new SlurmJson(node);
    job.require("a job from flux jobs --json", "id", "t_submit");
    String end = seconds(node.path("t_cleanup"));
    String result =
        "node-failure".equals(job.find("exception/type")) ? "node-failure" : job.find("result");
    return new JobRecord(
        Schedulers.FLUX,
        null,
        job.find("id"),
        null,
        job.find("name"),
        job.find("username"),
        job.find("bank"),
        job.find("queue"),
        end == null ? JobStates.RUNNING : result,
        seconds(node.path("t_run")),
        end,
        job.find("nodelist"),
        null);
  }

  /** Flux gives fractions of a second, and 0.0 for a time that has not come. */
  private static @Nullable String seconds(JsonNode time) {
    return time.asLong() == 0 ? null : Long.toString(time.asLong());
  }
}
