package io.fabwatch.backfill.load;

import static java.util.Objects.requireNonNull;

import io.fabwatch.backfill.correlate.BackfillCorrelator;
import io.fabwatch.backfill.correlate.BackfillOutput;
import io.fabwatch.core.correlation.FileEventTimes;
import io.fabwatch.core.correlation.FileZones;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.ContentDigest;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.inventory.InventoryImport;
import io.fabwatch.ingest.jobs.JobFiles;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.ingest.text.NotText;
import io.fabwatch.ingest.text.TextFile;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads history into a spool, sorted by hour, and then correlates it. It needs no servers. */
public final class BackfillLoader implements Closeable {
  private static final int JOBS_AT_ONCE = 20_000;
  private static final Function<byte[], Event> EVENT = RecordFile.decoder(Event.class);

  /** Logs or folders of logs, and the files of records that were named as such. */
  public record Input(List<String> logs, List<String> inventoryFiles, List<String> jobFiles) {}

  private final CorrelationPolicy policy;
  private final ParseSettings parsing;
  private final Input input;
  private final Progress progress;
  private final List<Path> roots;
  private final Spool spool;
  private final JobBuckets jobs;
  private final DiskBuckets hours;
  private final List<Nic> inventory = new ArrayList<>();
  private final SortedSet<String> clusters = new TreeSet<>();
  private String digest;
  private long files;
  private long resumed;
  private long events;

  /**
   * The spool is a folder under {@code state}, the same one whenever the logs' paths are.
   *
   * @param rules a digest of all that decides a file's events
   */
  public BackfillLoader(
      ParseSettings parsing,
      String rules,
      CorrelationPolicy policy,
      Input input,
      Path state,
      Progress progress)
      throws IOException {
    this.parsing = parsing;
    this.policy = policy;
    this.input = input;
    this.progress = progress;
    roots = input.logs().stream().map(BackfillLoader::real).sorted().toList();
    digest = Ids.digest(rules, ContentDigest.of(policy));
    spool = new Spool(state.resolve("backfill-" + Ids.digest(roots.toString())), rules);
    jobs = new JobBuckets(spool);
    hours = spool.buckets("hours");
  }

  /** Bad records end it, since incidents depend on them. An unreadable log is only reported. */
  public void read() throws IOException {
    Set<Path> excluded = new HashSet<>(Set.of(spool.folder()));
    Stream.concat(input.inventoryFiles().stream(), input.jobFiles().stream())
        .filter(file -> Files.isRegularFile(Path.of(file)))
        .forEach(file -> excluded.add(real(file)));
    FolderScan scan =
        new FolderScan(spool.buckets("logs"), excluded, parsing.fileNames(), progress);
    roots.forEach(scan::visit);
    InventoryImport imported =
        new InventoryImport(parsing.cluster(), parsing.times(), progress::say);
    for (String file : thenNamed(scan.inventoryFiles, input.inventoryFiles())) {
      imported.add(file, addedToDigest(TextFile.readWhole(file)));
    }
    inventory.addAll(imported.rows());
    List<String> jobFiles = thenNamed(scan.jobFiles, input.jobFiles());
    for (String file : jobFiles) {
      SacctSplitter.split(
          file,
          JOBS_AT_ONCE,
          piece -> {
            progress.tick(() -> "reading " + file);
            JobFiles.read(file, addedToDigest(piece), parsing.cluster(), parsing.times())
                .forEach(jobs::add);
          });
    }
    if (jobFiles.isEmpty()) {
      progress.say(
          "no job records were given, so system logs join no job and nothing can be compared");
    }
    if (inventory.isEmpty()) {
      progress.say("no inventory was given, so no switch or cohort can be found");
    }

    long total = scan.count();
    FileZones zones = new FileZones(policy, new Inventories(inventory), jobs::named);
    scan.logs()
        .forEach(
            log -> {
              try {
                read(log.name(), total, zones);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
    progress.say(
        "read "
            + Words.count(files, "log file")
            + " with "
            + Words.count(events, "event")
            + (resumed == 0 ? "" : "; " + resumed + " had been parsed by an earlier run"));
  }

  /** Names this input under these rules. */
  public String digest() {
    return digest;
  }

  public List<Nic> inventory() {
    return inventory;
  }

  /** Those that the logs are of. */
  public List<String> clusters() {
    return clusters.isEmpty() ? List.of(parsing.cluster()) : List.copyOf(clusters);
  }

  /** Call it once, after {@link #read}. */
  public void correlate(Consumer<Job> runs, BackfillOutput output) {
    jobs.seal(runs);
    BackfillCorrelator correlator =
        new BackfillCorrelator(
            new IncidentAnalyzer(policy, parsing.catalogue()),
            new SetAside(progress::setAside),
            new Inventories(inventory),
            jobs,
            output);
    for (long number : hours.numbers()) {
      Instant hour = Instant.EPOCH.plus(BackfillCorrelator.HOUR.multipliedBy(number));
      progress.tick(
          () ->
              "correlating "
                  + hour
                  + ", with "
                  + Words.count(hours.numbers().tailSet(number).size(), "hour")
                  + " to go");
      try (Stream<byte[]> records = hours.read(number)) {
        correlator.hour(hour, records.map(EVENT));
      }
    }
    correlator.finish();
  }

  /** Removes the spool, once there is nothing to resume. */
  public void discard() throws IOException {
    spool.discard();
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }

  private void read(String file, long total, FileZones zones) throws IOException {
    files++;
    Runnable tick =
        () -> progress.tick(() -> "reading file " + files + " of " + total + ": " + file);
    tick.run();
    String stamp;
    try {
      stamp = stampOf(file);
    } catch (IOException e) {
      progress.unreadable(BadInput.of(file, e));
      return;
    }
    digest = Ids.digest(digest, stamp);
    Path entry = spool.entry(stamp);
    if (Files.exists(entry)) {
      resumed++;
    } else if (parse(file, tick)) {
      Files.move(spool.draft(), entry, StandardCopyOption.ATOMIC_MOVE);
    } else {
      entry = spool.draft(); // What came before the damage counts, and the next run tries again.
    }
    zones.correct(eventsIn(entry), this::addToHour);
  }

  private FileZones.Events eventsIn(Path entry) {
    return action -> {
      try (Stream<byte[]> records = RecordFile.read(entry)) {
        records.map(EVENT).map(event -> FileEventTimes.date(event, jobs::named)).forEach(action);
      }
    };
  }

  private static String stampOf(String name) throws IOException {
    BasicFileAttributes file = Files.readAttributes(Path.of(name), BasicFileAttributes.class);
    return Ids.digest(name, Long.toString(file.size()), file.lastModifiedTime().toString());
  }

  private void addToHour(Event event) {
    events++;
    clusters.add(event.cluster());
    hours.add(
        Math.floorDiv(event.time().toEpochMilli(), BackfillCorrelator.HOUR.toMillis()),
        RecordFile.encode(event));
  }

  /** Parses a file into the spool's draft, and returns whether it reached the end. */
  private boolean parse(String file, Runnable tick) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(spool.draft()))) {
      ParseOutput output =
          new ParseOutput() {
            private long lines;

            @Override
            public void event(Event event) {
              RecordFile.append(out, RecordFile.encode(event));
            }

            @Override
            public void lines(LineOutcome outcome, long count) {
              lines += count;
              if (lines >= 10_000) {
                lines = 0;
                tick.run();
              }
            }
          };
      new FileParser(parsing, output, problem -> progress.say(problem.getMessage() + "; skipped"))
          .parse(file, Instant.now());
      return true;
    } catch (NotText e) {
      progress.say(e.getMessage() + "; skipped");
      return true;
    } catch (BadInput e) {
      progress.unreadable(e);
      return false;
    } catch (IOException e) {
      throw FileWrites.failure(spool.draft(), e);
    } catch (UncheckedIOException e) {
      throw FileWrites.failure(spool.draft(), requireNonNull(e.getCause()));
    }
  }

  private String addedToDigest(String text) {
    digest = Ids.digest(digest, text);
    return text;
  }

  /** Later records win, so the files that were named come last. */
  private static List<String> thenNamed(List<String> found, List<String> named) {
    return Stream.concat(found.stream().sorted(), named.stream()).toList();
  }

  /** Ids derive from paths, so they must not depend on where the command was run. */
  private static Path real(String name) {
    try {
      return Path.of(name).toRealPath();
    } catch (IOException e) {
      throw BadInput.of(name, e);
    }
  }
}
