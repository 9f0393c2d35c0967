package io.fabwatch.ingest.jobs;

import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.records.CsvTable;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads {@code sacct -P} output. */
public final class Sacct {
  static final Pattern SIGNATURE =
      Pattern.compile("(?i)(?:.*[|,;\\t])?[\\h\"#&&[^\\t]]*+jobid(?:raw)?[\\h\"]*(?:[|,;\\t]|$)");

  private static final String HELP =
      "use: sacct -P -X --allusers --duplicates --format=JobID,JobIDRaw,JobName,User,Account,Partition,State,Start,End,NodeList";
  private static final Pattern STEP_ID = Pattern.compile("\\d+(?:[_+]\\d+)?\\.[\\w+]+");
  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final Pattern DECIMAL = Pattern.compile("\\d+\\.0+");

  private record Step(long line, String id, boolean hasUser) {}

  private Sacct() {}

  /**
   * Keeps the good rows of a poll, which nobody can mend and try again.
   *
   * @param severalClusters whether several were asked for; a quiet minute may show only one
   */
  public static JobRuns readPoll(
      String source, String text, String cluster, boolean severalClusters, Times times) {
    JobImport records = new JobImport(source);
    read(text, records);
    return records.finish(
        ClusterNames.of(severalClusters || records.namesSeveralClusters(), cluster), times);
  }

  static void read(String text, JobImport records) {
    CsvTable table = CsvTable.of(records.file(), text, Set.of("jobid", "jobidraw"), HELP);
    for (String column : List.of("Start", "End", "NodeList")) {
      if (!table.has(column.toLowerCase(Locale.ROOT))) {
        throw table.error("the column " + column + " is missing; " + HELP);
      }
    }
    String idColumn = table.has("jobid") ? "jobid" : "jobidraw";
    List<String> jobs = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    try {
      table.forEach(
          row -> {
            String id = row.get(idColumn);
            if (STEP_ID.matcher(id).matches()) {
              steps.add(new Step(row.line(), id, row.find("user") != null));
            } else {
              jobs.add(id);
              records.add(row.line(), record(row, id));
            }
          });
    } catch (BadInput misshapenRows) {
      records.reject(0, misshapenRows);
    }
    refuseJobsThatReadAsSteps(jobs, steps, records);
  }

  /**
   * A spreadsheet turns every 4100 into 4100.0, and those jobs must not be dropped in silence.
   * sacct gives a real step no user.
   */
  private static void refuseJobsThatReadAsSteps(
      List<String> jobs, List<Step> steps, JobImport records) {
    if (jobs.stream().anyMatch(NUMBER.asMatchPredicate())) {
      return;
    }
    steps.stream()
        .filter(step -> jobs.isEmpty() || (step.hasUser() && DECIMAL.matcher(step.id()).matches()))
        .findFirst()
        .ifPresent(
            step ->
                records.reject(
                    step.line(),
                    "'%s' is a step, or an id that a spreadsheet took for a number; %s"
                        .formatted(step.id(), HELP)));
  }

  private static JobRecord record(CsvTable.Row row, String id) {
    return new JobRecord(
        Schedulers.SLURM,
        row.find("cluster"),
        id,
        row.find("jobidraw"),
        row.find("jobname"),
        row.find("user"),
        row.find("account"),
        row.find("partition"),
        row.find("state"),
        row.find("start"),
        row.find("end"),
        row.find("nodelist"),
        row.find("failednode"));
  }
}
