package io.fabwatch.parse;

import io.fabwatch.rules.Regex;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a file's name says of its lines: the groups {@code job}, {@code step}, {@code host} and
 * {@code rank}.
 */
public record FileNames(List<Regex> patterns) {
  public static final FileNames DEFAULT =
      new FileNames(
          Stream.of(
                  "(?:^|/)slurm-(?<job>\\d+(?:_\\d+)?)\\.(?<step>\\d+)-(?<host>[^/]+)-(?<rank>\\d+)\\.(?:out|err)[^/]*$",
                  "(?:^|/)slurm-(?<job>\\d+(?:_\\d+)?)(?:\\.(?<step>\\d+)(?=\\.))?\\b[^/]*$",
                  "\\.[oe](?<job>\\d+)(?:\\.gz|\\.zst)?$",
                  "(?:^|/)(?<job>\\d+)\\.[^/]+\\.(?:OU|ER)(?:\\.gz|\\.zst)?$",
                  "/conman/console\\.(?<host>\\w+)[^/]*$")
              .map(pattern -> new Regex(pattern, "jobs.file-patterns"))
              .toList());

  Map<String, String> read(String file) {
    for (Regex pattern : patterns) {
      Regex.Match match = pattern.find(file, 0);
      if (match != null) {
        return Map.copyOf(match.groups());
      }
    }
    return Map.of();
  }
}
