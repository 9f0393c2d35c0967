package io.fabwatch.ingest.match;

import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.ingest.rules.Regex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a file's name says of its lines: the groups {@code job}, {@code step}, {@code host} and
 * {@code rank}.
 */
public record FileNames(List<Regex> patterns) {
  /** A task's place in its array, which makes job 123 the job 123_4. */
  private static final String INDEX = "index";

  public static final FileNames DEFAULT =
      new FileNames(
          Stream.of(
                  // First, since the Slurm recipe adds this ending to a name that a user chose.
                  Stream.of("\\.[oe](?<job>\\d+)(?:\\.(?<index>\\d+))?(?:\\.gz|\\.bz2|\\.zst)?$"),
                  Schedulers.ALL.stream()
                      .flatMap(each -> each.fileNames().stream())
                      .map(Pattern::pattern),
                  Stream.of("/conman/console\\.(?<host>\\w+)[^/]*$"))
              .flatMap(patterns -> patterns)
              .map(pattern -> new Regex(pattern, "jobs.file-patterns"))
              .toList());

  public Map<String, String> read(String file) {
    for (Regex pattern : patterns) {
      Regex.Match match = pattern.find(file, 0);
      if (match != null) {
        Map<String, String> fields = new HashMap<>(match.groups());
        String index = fields.remove(INDEX);
        if (index != null) {
          fields.put(CapturedField.JOB, fields.get(CapturedField.JOB) + "_" + index);
        }
        fields.computeIfPresent(CapturedField.JOB, (name, id) -> Schedulers.jobId(id));
        return Map.copyOf(fields);
      }
    }
    return Map.of();
  }

  /** The job whose output a file is; null if its name gives none. */
  public @Nullable String jobOf(String file) {
    return read(file).get(CapturedField.JOB);
  }
}
