package io.fabwatch.app.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.schemas.json.PublicJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Simulated hangs, through a real broker with four partitions, beside {@code analyze}. */
class HangsIT {
  private static final Instant START = Instant.parse("2024-04-09T06:00:00Z");
  private static final Instant STALL = START.plus(Duration.ofHours(2));
  private static final Instant TIMEOUT = STALL.plusSeconds(600);

  /** {@code .ci/long hang} runs it with 16,384. */
  private static final int RANKS = Integer.getInteger("ranks", 512);

  private record Batch(String file, Instant time, List<String> lines) {}

  @TempDir Path folder;

  private final List<Batch> batches = new ArrayList<>();
  private final StringBuilder sacct = new StringBuilder("JobID|User|State|Start|End|NodeList\n");

  @Test
  void aHangAndAGpuFaultGiveTheIncidentsOfAnalyzeInAHeapOfOneGigabyte() throws Exception {
    job(81, "a", RANKS, 301);
    job(82, "b", 32, 20);
    String xid = "b3 kernel: NVRM: Xid (PCI:0000:1b:00): 79, GPU has fallen off the bus.";
    batches.add(new Batch("/var/log/kern.log", STALL, List.of(xid)));
    Path jobs = Files.writeString(folder.resolve("jobs.sacct"), sacct);
    Path inventory =
        Files.writeString(
            folder.resolve("inventory.csv"),
            IntStream.rangeClosed(1, RANKS / 8)
                .mapToObj(n -> "a" + n + ",s" + n / 32 + "\n" + (n <= 4 ? "b" + n + ",t\n" : ""))
                .collect(joining("", "node,switch\n", "")));

    List<JsonNode> expected = analyze(jobs, inventory);
    assertThat(expected)
        .map(i -> i.at("/verdict/kind").asText() + i.at("/verdict/suspects") + i.path("page"))
        .containsExactlyInAnyOrder("hang[\"a38\"]false", "node[\"b3\"]true");

    try (var site = new Installation("hangs", folder, "topics.partitions: 4")) {
      Cli.run("inventory", "--config", site.configFile, inventory).succeeded();
      Cli.run("jobs", "--config", site.configFile, jobs).succeeded();
      site.startAll();
      for (Batch batch : batches) {
        site.ship(batch.file(), batch.time(), batch.lines(), 1);
      }
      await()
          .atMost(Duration.ofMinutes(2))
          .untilAsserted(
              () ->
                  assertThat(site.incidents("from=2024-04-09&to=2024-04-10"))
                      .map(HangsIT::comparable)
                      .containsExactlyInAnyOrderElementsOf(expected));
      await()
          .atMost(Duration.ofMinutes(1))
          .untilAsserted(() -> assertThat(site.documents("events", "job:82")).hasSize(2 * 31 + 1));
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  /** Eight ranks to a node, of which all but one wait in the default group. */
  private void job(int id, String node, int ranks, int silent) {
    sacct.append(
        "%d|ada|FAILED|%s|%s|%s[1-%d]\n"
            .formatted(id, START, TIMEOUT.plusSeconds(70), node, ranks / 8));
    List<String> placements = new ArrayList<>();
    List<String> timeouts = new ArrayList<>();
    for (int rank = 0; rank < ranks; rank++) {
      placements.add(
          "%s%d:8:9 [0] NCCL INFO comm 0x10 rank %d nranks %d cudaDev 0 busId 7 - Init COMPLETE"
              .formatted(node, rank / 8 + 1, rank, ranks));
      if (rank != silent) {
        timeouts.add(
            ("[rank%d]:[E ProcessGroupNCCL.cpp:629] [Rank %<d] Watchdog caught collective operation"
                    + " timeout: WorkNCCL(SeqNum=412, OpType=ALLREDUCE, Timeout(ms)=600000)")
                .formatted(rank));
        timeouts.add(
            ("[rank%d]:[E ProcessGroupNCCL.cpp:2168] [PG 0 Rank %<d] Timeout at NCCL work: 412, last"
                    + " enqueued NCCL work: 413, last completed NCCL work: 411.")
                .formatted(rank));
      }
    }
    batches.add(new Batch("slurm-" + id + ".out", START.plusSeconds(30), placements));
    batches.add(new Batch("slurm-" + id + ".err", TIMEOUT, timeouts));
  }

  /** Of the very records that are shipped, in a process of its own for the limit on its heap. */
  private List<JsonNode> analyze(Path jobs, Path inventory) throws Exception {
    List<String> records = new ArrayList<>();
    for (Batch batch : batches) {
      for (int i = 0; i < batch.lines().size(); i++) {
        records.add(
            PublicJson.object()
                .put("@timestamp", batch.time().toString())
                .put("host", "writer")
                .put("file", batch.file())
                .put("offset", i * 200)
                .put("message", batch.lines().get(i))
                .toString());
      }
    }
    Path logs = Files.write(folder.resolve("logs.jsonl"), records);
    var words =
        new ArrayList<>(
            List.of(
                Programs.fabwatch(
                    "analyze",
                    "--format",
                    "json",
                    "--jobs",
                    jobs.toString(),
                    "--inventory",
                    inventory.toString(),
                    logs.toString())));
    words.add(1, "-Xmx1g");
    Path out = folder.resolve("out.json");
    Path err = folder.resolve("err.txt");
    int exit =
        new ProcessBuilder(words)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start()
            .waitFor();
    return new Cli(exit, Files.readString(out), Files.readString(err))
        .succeeded()
        .json()
        .path("incidents")
        .valueStream()
        .map(HangsIT::comparable)
        .toList();
  }

  /** Without what tells only how the lines arrived. */
  private static JsonNode comparable(JsonNode incident) {
    ObjectNode copy = incident.deepCopy();
    copy.remove(List.of("state", "former_ids"));
    copy.at("/verdict/evidence")
        .forEach(line -> ((ObjectNode) line).remove(List.of("file", "line")));
    return copy;
  }
}
