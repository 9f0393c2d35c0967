package io.fabwatch.ingest.jobs;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.schemas.Undecodable;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads PBS accounting logs. A line's date is local, so times come from its epoch attributes. */
final class PbsAccounting {
  static final Pattern SIGNATURE = Pattern.compile("\\d\\d/\\d\\d/\\d{4} [\\d:.]+;");

  private static final Pattern TRACE = Pattern.compile(";\\w;|exec_host=");
  private static final Pattern LINE =
      Pattern.compile(SIGNATURE + "(?<type>\\w);(?<id>[^;]*);(?<attributes>.*)", Pattern.DOTALL);
  private static final String STARTED = "S";
  private static final Set<String> RUN_TYPES = Set.of(STARTED, "R", "E");

  private PbsAccounting() {}

  static void read(String text, JobImport records) {
    records.addLines(text, TRACE, PbsAccounting::record);
  }

  private static Optional<JobRecord> record(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches()) {
      throw new Undecodable("this is not a PBS accounting record: date time;type;id;attributes");
    }
    String type = parts.group("type");
    String id = parts.group("id").replaceFirst("\\..*", "");
    // 123[] is an array as a whole; its subjobs hold the nodes.
    if (!RUN_TYPES.contains(type) || id.endsWith("[]")) {
      return Optional.empty();
    }
    JobAttributes job = JobAttributes.of(parts.group("attributes"));
    boolean started = type.equals(STARTED);
    String slots = started ? job.expect("exec_host") : job.find("exec_host");
    return Optional.of(
        new JobRecord(
            Schedulers.PBS,
            null,
            id,
            null,
            job.find("jobname"),
            job.find("user"),
            job.find("account"),
            job.find("queue"),
            started ? type : type + requireNonNullElse(job.find("Exit_status"), ""),
            slots == null ? null : job.expect("start"),
            started ? null : job.expect("end"),
            slots == null ? null : hostlist(slots),
            null));
  }

  /** Slots are written {@code n1/0*64+n2:15002/0*64}. */
  private static String hostlist(String slots) {
    return slots.replaceAll("[:/][^+]*", "").replace('+', ',');
  }
}
