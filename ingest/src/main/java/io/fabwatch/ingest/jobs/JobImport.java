package io.fabwatch.ingest.jobs;

import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.records.ClusterNames;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.HeapGuard;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Collects one file's records and faults. Only the whole file tells whether clusters count. */
final class JobImport {
  private record Entry(long line, JobRecord record) {}

  private record Fault(long line, String message) {}

  private final String file;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  JobImport(String file) {
    this.file = file;
  }

  String file() {
    return file;
  }

  void add(long line, JobRecord record) {
    HeapGuard.check();
    entries.add(new Entry(line, record));
  }

  /** Notes what is wrong with a line if {@code reading} it throws {@link Undecodable}. */
  void attempt(long line, Runnable reading) {
    HeapGuard.check();
    try {
      reading.run();
    } catch (Undecodable e) {
      reject(line, requireNonNull(e.getMessage()));
    }
  }

  void reject(long line, String cause) {
    reject(line, new BadInput(file, line, cause));
  }

  void reject(long line, BadInput failure) {
    requireNonNull(failure.getMessage()).lines().forEach(text -> faults.add(new Fault(line, text)));
  }

  /**
   * Reads a record a line. Lines above the first with a {@code trace} of one are a title or a
   * prompt; a damaged record is not.
   */
  void addLines(String text, Pattern trace, Function<String, Optional<JobRecord>> reader) {
    List<String> lines = text.lines().map(String::strip).toList();
    boolean begun = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      long number = i + 1L;
      begun = begun || trace.matcher(line).find();
      if (begun && !line.isEmpty() && !line.startsWith("#")) {
        attempt(number, () -> reader.apply(line).ifPresent(record -> add(number, record)));
      }
    }
  }

  boolean namesSeveralClusters() {
    return entries.stream()
            .map(entry -> entry.record().cluster())
            .filter(Objects::nonNull)
            .distinct()
            .count()
        > 1;
  }

  JobRuns finish(ClusterNames clusters, Times times) {
    List<Job> jobs = new ArrayList<>();
    for (Entry entry : entries) {
      attempt(entry.line(), () -> entry.record().job(clusters, times).ifPresent(jobs::add));
    }
    return new JobRuns(
        JobRuns.merge(jobs),
        faults.stream().sorted(comparingLong(Fault::line)).map(Fault::message).toList());
  }
}
