package io.fabwatch.app.cli;

import io.fabwatch.history.JobSelection;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which jobs and failures a history report is about. */
final class FilterOptions {
  @Option(
      names = "--signature",
      split = ",",
      paramLabel = "RULE",
      description = "Count only failures with these signatures.")
  List<String> signatures = new ArrayList<>();

  @Option(
      names = "--code",
      split = ",",
      paramLabel = "CODE",
      description = "Count only failures with these codes, such as PTLTE_NOT_FOUND.")
  List<String> codes = new ArrayList<>();

  @Option(
      names = "--partition",
      split = ",",
      paramLabel = "NAME",
      description = "Only the jobs of these partitions.")
  List<String> partitions = new ArrayList<>();

  @Option(
      names = "--user",
      split = ",",
      paramLabel = "NAME",
      description = "Only the jobs of these users.")
  List<String> users = new ArrayList<>();

  @Option(
      names = "--from",
      paramLabel = "DATE",
      description = "Only jobs that started then or later.")
  @Nullable String from;

  @Option(names = "--to", paramLabel = "DATE", description = "Only jobs that started before then.")
  @Nullable String to;

  JobSelection selection(@Nullable String cluster, Times times) {
    return new JobSelection(
        cluster,
        partitions,
        users,
        signatures,
        codes,
        time("--from", from, times),
        time("--to", to, times));
  }

  static @Nullable Instant time(String option, @Nullable String text, Times times) {
    Instant time = text == null ? null : times.readAny(text);
    if (text != null && time == null) {
      throw new BadInput(
          option + " must be a date such as 2025-03-04 or 2025-03-04T08:00, not '" + text + "'");
    }
    return time;
  }
}
