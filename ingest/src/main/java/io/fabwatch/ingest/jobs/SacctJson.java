package io.fabwatch.ingest.jobs;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.scheduler.Schedulers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code sacct --json}, from data_parser 0.0.37 on. Outputs may follow one another. */
final class SacctJson {
  static final Pattern SIGNATURE = Pattern.compile("\\{");

  private static final Pattern TITLE = Pattern.compile("(?s)\\A.*?(?=(?m:^)\\h*\\{)");
  private static final Set<String> USED =
      Set.of(
          "account",
          "array",
          "cluster",
          "failed_node",
          "het",
          "job_id",
          "name",
          "nodes",
          "partition",
          "state",
          "time",
          "user");

  /** The flags that sacct's table shows in place of the state that they qualify. */
  private static final Set<String> OVERRIDING = Set.of("REQUEUED", "RESIZING", "REVOKED");

  private record Entry(long line, SlurmJson job) {}

  private SacctJson() {}

  static void read(String text, JobImport records) {
    // A title becomes blank lines, so that the parser's line numbers are the file's.
    String json =
        TITLE.matcher(text).replaceFirst(title -> title.group().replaceAll("[^\\r\\n]+", ""));
    try (JsonParser parser = SlurmJson.FILES.createParser(json)) {
      try {
        while (parser.nextToken() != null) {
          readOutput(parser, records);
        }
      } catch (JsonProcessingException e) {
        records.reject(parser.currentLocation().getLineNr(), SlurmJson.describe(e));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void readOutput(JsonParser parser, JobImport records) throws IOException {
    long line = parser.currentTokenLocation().getLineNr();
    List<Entry> entries = null;
    ObjectNode rest = SlurmJson.FILES.createObjectNode();
    for (String field = parser.nextFieldName(); field != null; field = parser.nextFieldName()) {
      if (parser.nextToken() == JsonToken.START_ARRAY && field.equals("jobs")) {
        entries = entries(parser);
      } else {
        rest.set(field, parser.readValueAsTree());
      }
    }
    if (rest.path("errors").has(0)) {
      records.reject(line, "sacct reported an error: " + rest.path("errors").get(0));
    } else if (entries == null) {
      records.reject(line, "the JSON has no list of 'jobs'; " + JobFiles.KNOWN_FORMATS);
    } else {
      boolean trueStart = !givesEligibleAsStart(rest.path("meta"));
      for (Entry entry : entries) {
        records.attempt(
            entry.line(), () -> records.add(entry.line(), record(entry.job(), trueStart)));
      }
    }
  }

  /** Takes a job at a time and drops its steps, which are most of the file. */
  private static List<Entry> entries(JsonParser parser) throws IOException {
    List<Entry> entries = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      long line = parser.currentTokenLocation().getLineNr();
      JsonNode job = parser.readValueAsTree();
      entries.add(
          new Entry(line, new SlurmJson(job instanceof ObjectNode all ? all.retain(USED) : job)));
    }
    return entries;
  }

  /** Until 22.05.8, and in 0.0.37 for good, Slurm wrote the eligible time as {@code time/start}. */
  private static boolean givesEligibleAsStart(JsonNode meta) {
    return meta.at("/plugin/type").asText().endsWith("v0.0.37")
        || meta.at("/Slurm/release").asText().matches("22\\.05\\.[0-7](?:\\D.*)?");
  }

  private static JobRecord record(SlurmJson job, boolean trueStart) {
    job.require("a job from sacct --json", "job_id", "time/start", "time/end", "nodes");
    return new JobRecord(
        Schedulers.SLURM,
        job.find("cluster"),
        JobRecord.slurmId(
            job.find("job_id"),
            job.find("array/job_id"),
            job.find("array/task_id"),
            job.find("het/job_id"),
            job.find("het/job_offset")),
        job.find("job_id"),
        job.find("name"),
        job.find("user"),
        job.find("account"),
        job.find("partition"),
        state(job),
        trueStart ? job.find("time/start") : startByEnd(job),
        job.find("time/end"),
        job.find("nodes"),
        job.find("failed_node"));
  }

  /** Null for a job that still runs: under a wrong start it would stay a second, endless run. */
  private static @Nullable String startByEnd(SlurmJson job) {
    long end = job.number("time/end");
    return end == 0
        ? null
        : Long.toString(end - job.number("time/elapsed") - job.number("time/suspended"));
  }

  private static @Nullable String state(SlurmJson job) {
    JsonNode words = job.node().at("/state/current");
    if (!words.isArray()) {
      return job.find("state/current");
    }
    for (JsonNode word : words) {
      if (OVERRIDING.contains(word.asText())) {
        return word.asText();
      }
    }
    return job.find("state/current/0");
  }
}
