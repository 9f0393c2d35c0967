package io.fabwatch.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.json.PublicJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.zip.ZipInputStream;

/**
 * Twenty simulated days on two clusters, with the truth of what hurt each job. Users' names, job
 * names and paths stand wherever a real log could have them.
 */
final class LossSimulation {
  static final Instant START = Instant.parse("2025-05-01T00:00:00Z");
  static final Instant MIDDLE = START.plus(Duration.ofDays(10));
  static final Instant END = START.plus(Duration.ofDays(20));
  static final List<String> USERS = List.of("wilhelmina", "quixote", "zb");
  static final List<String> ACCOUNTS = List.of("fusionlab", "proteomics");
  static final String JOB_NAME = "tokamak-sweep";

  /** A job, and the kind of cause that hurt it; null if none did. */
  record Truth(Job job, String kind) {
    long nodeSeconds() {
      return job.hosts().size() * Duration.between(job.start(), job.end()).toSeconds();
    }
  }

  final List<Truth> truth = new ArrayList<>();
  final List<LogLine> lines = new ArrayList<>();
  private final Random random;

  LossSimulation(long seed) {
    random = new Random(seed);
    for (String cluster : List.of("east", "west")) {
      for (int day = 0; day < 20; day++) {
        day(cluster, START.plus(Duration.ofDays(day)), day);
      }
    }
  }

  /** Three jobs, each with half of its nodes on sw0, and at most one fault among them. */
  private void day(String cluster, Instant midnight, int day) {
    Instant end = midnight.plusSeconds(6 * 3600 + random.nextInt(3600));
    int fault = day < 6 ? day : random.nextInt(8);
    int victim = random.nextInt(3);
    for (int slot = 0; slot < 3; slot++) {
      int id = 500 + truth.size();
      boolean task = id % 4 == 0;
      Job job =
          new Job(
              cluster,
              task ? id + "_1" : "" + id,
              task ? "" + (id + 7000) : null,
              JOB_NAME,
              USERS.get(slot),
              ACCOUNTS.get(random.nextInt(2)),
              "batch",
              (fault == 0 || (fault < 5 && slot == victim)) ? "FAILED" : "COMPLETED",
              midnight.plusSeconds(random.nextInt(3 * 3600)),
              end,
              "n["
                  + 4 * slot
                  + "-"
                  + (4 * slot + 3)
                  + ","
                  + (16 + 16 * slot)
                  + "-"
                  + (27 + 16 * slot)
                  + "]",
              null);
      truth.add(
          fault == 0
              ? switchFault(job)
              : slot == victim ? ownFault(job, fault) : new Truth(job, null));
    }
  }

  private Truth switchFault(Job job) {
    job.hosts().subList(0, 4).forEach(host -> linkDown(job, host, job.end().minusSeconds(20)));
    abort(job, 4, 10, "UNDELIVERABLE", job.end());
    return new Truth(job, "switch");
  }

  private Truth ownFault(Job job, int fault) {
    String host = job.hosts().get(4 + random.nextInt(4));
    switch (fault) {
      case 1, 2 -> {
        if (fault == 2) {
          // An earlier step's error is an incident of its own.
          abort(job, 0, 1, "CANCELED", job.end().minusSeconds(3600));
        }
        linkDown(job, host, job.end().minusSeconds(20));
        abort(job, 8, 2, "UNDELIVERABLE", job.end());
        return new Truth(job, "node");
      }
      case 3 -> {
        print(job, job.end(), "PermissionError: cannot open 'plasma model.h5' of " + job.user());
        print(job, job.end(), "srun: error: " + host + ": task 15: Out Of Memory");
        abort(job, 8, 3, "PTLTE_NOT_FOUND", job.end());
        return new Truth(job, "rank-died");
      }
      case 4 -> {
        abort(job, 0, 16, "PTLTE_NOT_FOUND", job.end());
        return new Truth(job, "job-wide");
      }
      case 5 -> linkDown(job, host, job.end().minusSeconds(7200));
      default -> {}
    }
    return new Truth(job, null);
  }

  private void abort(Job job, int firstNode, int nodes, String code, Instant time) {
    String asides =
        " in /lustre/"
            + job.account()
            + "/plasma/run.cfg, \"/data/plasma model/a b\", plasma/deck and "
            + job.user()
            + "_"
            + job.name()
            + ".v2 of "
            + job.user().toUpperCase(Locale.ROOT)
            + "; see /home/outsider/x and ask outsider";
    for (int rank = 0; rank < nodes; rank++) {
      for (String line :
          CrayMpichOutput.stack(
              requireNonNullElse(job.rawId(), job.id()),
              rank,
              job.hosts().get(firstNode + rank),
              code,
              time)) {
        print(job, time, line.contains(code) ? line + asides : line);
      }
    }
  }

  private void print(Job job, Instant time, String text) {
    String file = "/scratch/" + job.user() + "/plasma/" + job.name() + "-" + job.id() + ".out";
    lines.add(
        new LogLine(time, job.cluster(), "login", file, 1000L * lines.size(), null, null, text));
  }

  private void linkDown(Job job, String host, Instant time) {
    lines.add(
        new LogLine(
            time,
            job.cluster(),
            host,
            "/var/log/messages",
            1000L * lines.size(),
            null,
            null,
            "kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN"));
  }

  /** Writes the files that a site would have, and returns the arguments that name them. */
  List<Object> write(Path folder) throws IOException {
    var inventory =
        new ArrayList<>(
            List.of(
                "cluster,node,device,switch,xname,nic_serial,nic_firmware,driver,shs,owner,valid_from"));
    for (String cluster : List.of("east", "west")) {
      for (int node = 0; node < 64; node++) {
        String nic =
            String.format(
                Locale.ROOT,
                "%s,n%d,cxi0,sw%d,x1c0s%db0n0,SN%04d,1.5.41,4.4,",
                cluster,
                node,
                node / 16,
                node,
                node);
        inventory.add(nic + "2.1.3,plasma,");
        inventory.add(nic + "2.2.0,plasma," + MIDDLE);
      }
    }
    var jobs =
        new ArrayList<>(
            List.of(
                "Cluster|JobID|JobIDRaw|JobName|User|Account|Partition|State|Start|End|NodeList"));
    for (Truth each : truth) {
      Job job = each.job();
      jobs.add(
          String.join(
              "|",
              job.cluster(),
              job.id(),
              requireNonNullElse(job.rawId(), job.id()),
              job.name(),
              job.user(),
              job.account(),
              job.partition(),
              job.state(),
              "" + job.start().getEpochSecond(),
              "" + job.end().getEpochSecond(),
              job.nodes()));
    }
    var logs =
        lines.stream()
            .map(
                line ->
                    PublicJson.object()
                        .put("@timestamp", "" + line.timestamp())
                        .put("cluster", line.cluster())
                        .put("host", line.host())
                        .put("file", line.file())
                        .put("offset", line.offset())
                        .put("message", line.message())
                        .toString())
            .toList();
    return List.of(
        "--inventory",
        Files.write(folder.resolve("inventory.csv"), inventory),
        "--jobs",
        Files.write(folder.resolve("jobs.txt"), jobs),
        Files.write(folder.resolve("logs.jsonl"), logs));
  }

  /** Checks a report on the later ten days, and on the ten before, to the second. */
  void check(JsonNode report) {
    check(report, truth.stream().filter(each -> !each.job().start().isBefore(MIDDLE)).toList());
    check(
        report.path("previous"),
        truth.stream().filter(each -> each.job().start().isBefore(MIDDLE)).toList());
  }

  static void check(JsonNode period, List<Truth> jobs) {
    var hurt = jobs.stream().filter(each -> each.kind() != null).toList();
    assertThat(period.path("warnings")).isEmpty();
    assertThat(period.path("jobs").asInt()).isEqualTo(jobs.size());
    assertThat(period.path("node_hours").asDouble()).isEqualTo(hours(jobs));
    assertThat(period.path("node_hours_lost").asDouble()).isEqualTo(hours(hurt));
    assertThat(rows(period.path("causes"), "kind", "jobs")).isEqualTo(sums(hurt, Truth::kind));
    assertThat(rows(period.path("by_cluster"), "cluster", "hurt_jobs"))
        .isEqualTo(sums(hurt, each -> each.job().cluster()));
    assertThat(rows(period.path("by_account"), "account", "hurt_jobs"))
        .isEqualTo(sums(hurt, each -> each.job().account()));
    // The jobs of one fault end together.
    assertThat(period.path("failures").asLong())
        .isEqualTo(
            hurt.stream()
                .filter(each -> !each.kind().equals("rank-died"))
                .map(each -> each.job().cluster() + each.job().end())
                .distinct()
                .count());
  }

  static double hours(List<Truth> jobs) {
    return jobs.stream().mapToLong(Truth::nodeSeconds).sum() / 3600.0;
  }

  private static Map<String, String> sums(List<Truth> jobs, Function<Truth, String> name) {
    return jobs.stream()
        .collect(
            groupingBy(
                name,
                Collectors.collectingAndThen(
                    Collectors.toList(), some -> some.size() + " jobs lost " + hours(some))));
  }

  private static Map<String, String> rows(JsonNode table, String name, String jobs) {
    return table
        .valueStream()
        .filter(row -> row.path(jobs).asInt() > 0)
        .collect(
            toMap(
                row -> row.path(name).asText(),
                row -> row.path(jobs) + " jobs lost " + row.path("node_hours_lost").asDouble()));
  }

  /** A bundle's files by name. */
  static Map<String, String> unzip(byte[] bundle) throws IOException {
    var files = new TreeMap<String, String>();
    try (var zip = new ZipInputStream(new ByteArrayInputStream(bundle))) {
      for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  /** Checks that a text holds nothing of any user's, in any case. */
  static void checkAnonymous(Object text) {
    assertThat(text.toString().toLowerCase(Locale.ROOT))
        .doesNotContain(USERS)
        .doesNotContain(ACCOUNTS)
        .doesNotContain(
            "tokamak",
            "sweep",
            "plasma",
            "outsider",
            "scratch",
            "lustre",
            "/home",
            "/data",
            "a b\\\"",
            "run.cfg");
  }
}
