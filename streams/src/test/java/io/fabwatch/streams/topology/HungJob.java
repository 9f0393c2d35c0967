package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The simulated output of PyTorch job 70, whose ranks fill the nodes g1, g2 and so on in order. */
final class HungJob {
  static final Instant START = Instant.parse("2025-11-03T06:00:00Z");
  static final String FILE = "slurm-70.out";

  private final int nodes;
  private final int perNode;
  private final List<LogLine> lines = new ArrayList<>();
  private Instant now = START;
  private boolean recorded = true;

  HungJob(int nodes, int perNode) {
    this.nodes = nodes;
    this.perNode = perNode;
  }

  static String timeout(int rank, int inGroup, int seq, String op, int size) {
    return "[rank%d]:[E ProcessGroupNCCL.cpp:629] [Rank %d] %s"
        .formatted(rank, inGroup, caught(seq, op, size));
  }

  static String timeout(int rank, int seq) {
    return timeout(rank, rank, seq, "ALLREDUCE", 4096);
  }

  static String caught(int seq, String op, int size) {
    return ("Watchdog caught collective operation timeout: WorkNCCL(SeqNum=%d, OpType=%s,"
            + " NumelIn=%d, NumelOut=%d, Timeout(ms)=900000) ran for 900031 milliseconds before"
            + " timing out.")
        .formatted(seq, op, size, size);
  }

  /** Both lines of a rank that times out in a group, whose id in the process tells nothing. */
  static String waitsIn(String group, int rank, int inGroup, int seq) {
    return timeout(rank, inGroup, seq, "ALLREDUCE", 4096)
        + ("\n[rank%d]:[E ProcessGroupNCCL.cpp:2168] [PG ID %d PG GUID %s Rank %d]  failure detected"
                + " by watchdog at work sequence id: %d PG status: last enqueued work: %d, last"
                + " completed work: %d")
            .formatted(
                rank,
                group.equals("0") ? 0 : 1 + rank % 3,
                group,
                inGroup,
                seq,
                seq + rank % 2,
                seq - 1);
  }

  static String dump(int rank, int enqueued, int completed) {
    return ("[rank%d]:[E ProcessGroupNCCL.cpp:1484] [PG ID 0 PG GUID 0(default_pg) Rank %d] Received a"
            + " dump signal due to a collective timeout from  rank 0 and we will try our best to dump"
            + " the debug info. Last enqueued NCCL work: %d, last completed NCCL work: %d.")
        .formatted(rank, rank, enqueued, completed);
  }

  static String exit(String host, int rank, int local, int code) {
    return "  host      : %s\n  rank      : %d (local_rank: %d)\n  exitcode  : %d (pid: %d)"
        .formatted(host, rank, local, code, 500 + rank);
  }

  String host(int rank) {
    return "g" + (rank / perNode + 1);
  }

  /** NCCL says where each rank runs, and three hours pass. */
  HungJob placed() {
    return placed(this::host);
  }

  HungJob placed(IntFunction<String> host) {
    return each(rank -> init(host.apply(rank), rank, nodes * perNode)).after(Duration.ofHours(3));
  }

  static String init(String host, int rank, int size) {
    return "%s:81:95 [0] NCCL INFO comm 0x7a10 rank %d nranks %d cudaDev 0 busId 7000 - Init COMPLETE"
        .formatted(host, rank, size);
  }

  HungJob after(Duration pause) {
    now = now.plus(pause);
    return this;
  }

  HungJob withoutRecord() {
    recorded = false;
    return this;
  }

  HungJob each(IntFunction<String> text, Integer... except) {
    Set<Integer> silent = Set.of(except);
    IntStream.range(0, nodes * perNode)
        .filter(rank -> !silent.contains(rank))
        .forEach(rank -> print(text.apply(rank)));
    return this;
  }

  HungJob print(String text) {
    text.lines().forEach(line -> add("g1", FILE, line));
    return this;
  }

  HungJob kernel(String host, String line) {
    add(host, "/var/log/kern.log", line);
    return this;
  }

  private void add(String host, String file, String line) {
    lines.add(new LogLine(now, null, host, file, 400L * lines.size(), null, null, line));
  }

  List<LogLine> lines() {
    return List.copyOf(lines);
  }

  Job record() {
    return new Job(
        "default",
        "70",
        null,
        null,
        "ada",
        null,
        null,
        "FAILED",
        START,
        now.plusSeconds(70),
        "g[1-" + nodes + "]",
        null);
  }

  void tell(Engine engine) {
    if (recorded) {
      engine.job(record());
    }
    engine.lines(lines);
  }

  List<Incident> incidents() {
    var engine = new LocalEngine();
    tell(engine);
    return engine.incidents();
  }

  Verdict verdict() {
    List<Incident> incidents = incidents();
    assertThat(incidents).hasSize(1);
    return incidents.get(0).verdict();
  }
}
