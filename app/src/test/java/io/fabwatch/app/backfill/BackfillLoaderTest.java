package io.fabwatch.app.backfill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ParsingDigest;
import io.fabwatch.app.config.RetentionConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.backfill.correlate.BackfillOutput;
import io.fabwatch.backfill.load.BackfillLoader;
import io.fabwatch.backfill.load.Progress;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackfillLoaderTest {
  private static final Instant NEW_YEAR = Instant.parse("2025-01-01T00:00:00Z");

  @TempDir Path temp;
  private OldLogs logs;
  private Config config = Config.load(null, Map.of()).with(ConfigKey.TIMEZONE, "UTC");

  private static final class Loaded implements BackfillOutput {
    final List<String> said = new ArrayList<>();
    final Progress progress = new Progress(said::add);
    final List<Event> events = new ArrayList<>();
    final List<Rollup> rollups = new ArrayList<>();
    final List<Incident> incidents = new ArrayList<>();
    final List<Job> jobs = new ArrayList<>();

    @Override
    public void event(Event event) {
      events.add(event);
    }

    @Override
    public void rollup(Rollup rollup) {
      rollups.add(rollup);
    }

    @Override
    public void incident(Incident incident) {
      incidents.add(incident);
    }

    List<JsonNode> json() {
      return incidents.stream()
          .sorted(Incident.NEWEST_FIRST)
          .map(each -> Http.json(PublicJson.of(each).toString()))
          .toList();
    }
  }

  @BeforeEach
  void start() throws IOException {
    logs = new OldLogs(temp.resolve("logs"));
  }

  @Test
  void aSwitchFailureAcrossMidnightIsWhatAnalyzeFinds() throws IOException {
    logs.job("1", "ann", at(-7200), at(300), "n[1-8]");
    logs.job("2_5", "bob", at(-200_000), at(300), "n[9-16]");
    logs.job("3", "cy", at(-60), at(9000), "n[33-40]");
    logs.burst("slurm-1.out", "1", 5, 8, at(-20));
    logs.burst("slurm-25.out", "25", 13, 16, at(40));
    for (int node : List.of(1, 2, 3, 9, 10)) {
      logs.linkDown(node, at(node * 10 - 45));
    }
    logs.linkUp(1, at(200));
    for (int second = 30; second < 8000; second += 240) {
      logs.burst("slurm-3.out", "3", 33, 34, at(second));
    }

    Loaded loaded = load();

    assertThat(loaded.json()).isEqualTo(logs.analyzed());
    assertThat(loaded.incidents)
        .extracting(
            Incident::jobs, Incident::nodeCount, each -> each.parent() != null, Incident::end)
        .containsExactlyInAnyOrder(
            tuple(List.of("1", "2_5"), 13, false, at(55)),
            tuple(List.of("1"), 7, true, at(-15)),
            tuple(List.of("2_5"), 6, true, at(55)),
            tuple(List.of("3"), 2, false, at(7950)));
    assertThat(loaded.jobs).extracting(Job::id).containsExactlyInAnyOrder("1", "2_5", "3");
  }

  @Test
  void twoBusyDaysAreWhatAnalyzeFinds() throws IOException {
    var random = new Random(6);
    var links = new TreeMap<Integer, Integer>();
    for (int job = 0; job < 150; job++) {
      // Failures crowd around the turn of an hour, where the clock stops.
      int time = random.nextInt(16) * 10_800 + random.nextInt(1200) - 600;
      int first = 1 + random.nextInt(58);
      String id = Integer.toString(100 + job % 120);
      logs.job(
          id,
          "u" + random.nextInt(6),
          at(time - random.nextInt(5000)),
          at(time + 700),
          "n[" + first + "-" + (first + 5) + "]");
      for (int again = random.nextInt(3); again >= 0; again--) {
        logs.burst(
            "slurm-" + id + ".out",
            id,
            first,
            first + random.nextInt(5),
            at(time + again * random.nextInt(400)));
      }
      for (int link = random.nextInt(6); link > 3; link--) {
        links.put(time + random.nextInt(60), first + link);
      }
    }
    for (var link : links.entrySet()) {
      logs.linkDown(link.getValue(), at(link.getKey()));
    }

    Loaded loaded = load();

    assertThat(loaded.incidents).hasSizeGreaterThan(150).anyMatch(each -> each.parent() != null);
    assertThat(loaded.json()).containsExactlyElementsOf(logs.analyzed());
  }

  @Test
  void linesInAnotherZoneAreMovedIntoTheirRun() throws IOException {
    logs.job("1", "ann", at(90_000), at(100_030), "n[1-20]");
    logs.burst("slurm-1.out", "1", 1, 20, at(100_000 - 8 * 3600));

    Loaded loaded = load();

    assertThat(loaded.events).hasSize(20).extracting(Event::time).containsOnly(at(100_000));
    assertThat(loaded.incidents).extracting(Incident::user).containsExactly("ann");
    assertThat(loaded.json()).isEqualTo(logs.analyzed());
  }

  @Test
  void linesWithNoTimeTakeItFromTheRunOrElseTheFile() throws IOException {
    logs.job("1", "ann", at(0), at(100), "n1");
    logs.job("2", "ann", at(0), at(200), "n2");
    logs.job("2", "bob", at(90_000), at(91_000), "n2");
    logs.job("3", "ann", at(0), at(300), "n3");
    for (var written : Map.of("1", 999_999, "2", 5000, "3", 250, "4", 7000).entrySet()) {
      logs.timeless(written.getKey());
      Files.setLastModifiedTime(
          logs.folder.resolve("slurm-" + written.getKey() + ".out"),
          FileTime.from(at(written.getValue())));
    }

    Loaded loaded = load();

    assertThat(loaded.events)
        .allMatch(event -> Ids.timeOf(event.id()).equals(event.time()))
        .extracting(Event::job, Event::time, Event::timeSource)
        .containsExactlyInAnyOrder(
            tuple("1", at(100), TimeSource.JOB),
            tuple("2", at(200), TimeSource.JOB),
            tuple("3", at(250), TimeSource.FILE),
            tuple("4", at(7000), TimeSource.FILE));
    assertThat(loaded.json()).isEqualTo(logs.analyzed());
  }

  @Test
  void storedEventsAreLimitedEachHourAsLiveOnesAreAndCountsStayExact() throws IOException {
    config = config.with(ConfigKey.SAMPLES, 5);
    logs.burst("slurm-1.out", "1", 1, 130, at(-1));
    logs.burst("slurm-1.out", "1", 1, 130, at(0));

    Loaded loaded = load();

    assertThat(loaded.events).as("the limit, and one from each of 100 more hosts").hasSize(2 * 105);
    assertThat(loaded.incidents)
        .singleElement()
        .satisfies(each -> assertThat(each.signatures().get(0).count()).isEqualTo(260));
    assertThat(loaded.rollups)
        .filteredOn(rollup -> rollup.by() == Rollup.By.JOB)
        .extracting(Rollup::count)
        .containsExactly(130L, 130L);
  }

  @Test
  void aSecondRunResumesButNoticesChangedFilesAndRules() throws IOException {
    logs.burst("slurm-1.out", "1", 1, 2, at(0));
    logs.burst("slurm-2.out", "2", 1, 2, at(0));
    Files.createSymbolicLink(
        logs.folder.resolve("slurm-2.out.link"), logs.folder.resolve("slurm-2.out"));
    Loaded first = load();
    try (var spools = Files.list(temp.resolve("state"))) {
      assertThat(
              PosixFilePermissions.toString(
                  Files.getPosixFilePermissions(spools.findAny().orElseThrow())))
          .isEqualTo("rwx------");
    }

    Loaded second = load();
    assertThat(second.said)
        .contains("read 2 log files with 4 events; 2 had been parsed by an earlier run");
    assertThat(second.events).isEqualTo(first.events);

    logs.burst("slurm-1.out", "1", 3, 3, at(0));
    assertThat(load().said)
        .contains("read 2 log files with 5 events; 1 had been parsed by an earlier run");

    Path rules = Files.createDirectory(temp.resolve("rules"));
    config = config.with(ConfigKey.RULES_FOLDER, rules);
    Files.writeString(rules.resolve("site.yaml"), "title: Ours\nrules: []\n");
    assertThat(load().said).contains("read 2 log files with 5 events");
  }

  @Test
  void aTruncatedFileIsNamedEachTimeAndTheRestGoesOn() throws IOException {
    logs.burst("slurm-1.out", "1", 1, 2, at(0));
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      gzip.write(String.join("\n", CrayMpichOutput.burst("2", 400, at(0))).getBytes(UTF_8));
    }
    Files.write(
        logs.folder.resolve("slurm-2.out.gz"),
        Arrays.copyOf(bytes.toByteArray(), bytes.size() - 100));

    for (Loaded loaded : List.of(load(), load())) {
      assertThat(loaded.progress.failures()).isEqualTo(1);
      assertThat(loaded.said).anyMatch(line -> line.contains("slurm-2.out.gz:"));
      assertThat(loaded.incidents)
          .flatExtracting(Incident::jobs)
          .containsExactlyInAnyOrder("1", "2");
    }
  }

  @Test
  void whatUsersWriteIsNotTakenForRecords() throws IOException {
    logs.append("slurm-1.out", List.of("JobID|State|Start|End|NodeList", "not a record"));
    logs.append("timings.csv", List.of("node,seconds", "n1,4"));

    assertThat(load().said).contains("read 2 log files with 0 events");
  }

  @Test
  void eventsMustNotOutliveTheRest() {
    assertThat(RetentionConfig.of(config)).containsOnlyKeys(Topic.EVENTS, Topic.ROLLUPS);
    assertThatThrownBy(() -> RetentionConfig.of(config.with(ConfigKey.KEEP_JOBS, "30d")))
        .hasMessageContaining("'retention.jobs' is 30d, but must be at least");
    assertThatThrownBy(() -> RetentionConfig.of(config.with(ConfigKey.KEEP_EVENTS, "forever")))
        .hasMessageContaining("'retention.rollups'");
    assertThatThrownBy(() -> RetentionConfig.of(config.with(ConfigKey.KEEP_EVENTS, "soon")))
        .hasMessageContaining("must be forever or a duration");
  }

  /** Leaves the spool, as a killed run does. */
  private Loaded load() throws IOException {
    var loaded = new Loaded();
    var input = new BackfillLoader.Input(List.of(logs.folder.toString()), List.of(), List.of());
    var site = new SiteConfig(config);
    try (var loader =
        new BackfillLoader(
            site.parsing(),
            ParsingDigest.of(config),
            site.policy(),
            input,
            temp.resolve("state"),
            loaded.progress)) {
      loader.read();
      loader.correlate(loaded.jobs::add, loaded);
    }
    return loaded;
  }

  private static Instant at(long seconds) {
    return NEW_YEAR.plusSeconds(seconds);
  }
}
