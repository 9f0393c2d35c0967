package io.fabwatch.ingest.jobs;

import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.schemas.Undecodable;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code Key=value} words of a scheduler's record. PBS quotes a value that has spaces. */
record JobAttributes(Map<String, String> values) {
  private static final Pattern PAIR =
      Pattern.compile("(?<!\\S)([^\\s=]++)=(?:\"([^\"]*+)\"|'([^']*+)'|(\\S*+))(?!\\S)");

  static JobAttributes of(String text) {
    Map<String, String> values = new HashMap<>();
    for (Matcher pair = PAIR.matcher(text); pair.find(); ) {
      int value = pair.group(2) != null ? 2 : pair.group(3) != null ? 3 : 4;
      values.putIfAbsent(pair.group(1), pair.group(value));
    }
    return new JobAttributes(values);
  }

  @Nullable String find(String key) {
    return valueOf(values.get(key));
  }

  /** As {@link #find}, for a key that only a damaged record lacks. */
  @Nullable String expect(String key) {
    if (!values.containsKey(key)) {
      throw new Undecodable("the record has no " + key + "=");
    }
    return find(key);
  }

  /** A job in the keys that scontrol and jobcomp/filetxt share; they differ in the rest. */
  JobRecord slurmJob(
      @Nullable String cluster, String name, @Nullable String state, @Nullable String end) {
    String user = find("UserId");
    return new JobRecord(
        Schedulers.SLURM,
        cluster,
        JobRecord.slurmId(
            find("JobId"),
            find("ArrayJobId"),
            find("ArrayTaskId"),
            find("HetJobId"),
            find("HetJobOffset")),
        find("JobId"),
        valueOf(name.strip()),
        user == null ? null : user.replaceFirst("\\(\\d+\\)$", ""),
        find("Account"),
        find("Partition"),
        state,
        expect("StartTime"),
        end,
        expect("NodeList"),
        find("FailedNode"));
  }

  private static @Nullable String valueOf(@Nullable String text) {
    return text == null || text.isEmpty() || text.equals("(null)") ? null : text;
  }
}
