package io.fabwatch.local.simulate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.FileWrites;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Simulated jobs whose right answer is known: each is one incident, on all its nodes and ranks.
 *
 * @param before how many jobs ran before these, whose ids they do not reuse
 * @param healthyLines the ordinary lines that a job prints for each line of its failure
 * @param fails if not, a job prints ordinary lines in place of its failure, and has no incident
 */
public record Workload(
    int jobs, int nodes, int ranksPerNode, int healthyLines, long seed, int before, boolean fails) {
  /** A ticket's attachment: one job of 100 lines. */
  public static final Workload TINY = new Workload(1, 25, 1, 0, 1);

  private static final int FIRST_JOB = 1000;
  private static final int LINES_PER_RANK = 4;
  private static final int USERS = 500;
  private static final Duration FAILING = Duration.ofSeconds(10);

  /** A job begins on one of so many nodes, which later jobs use again. */
  private static final int FIRST_NODES = 10_000;

  public Workload(int jobs, int nodes, int ranksPerNode, int healthyLines, long seed) {
    this(jobs, nodes, ranksPerNode, healthyLines, seed, 0, true);
  }

  /** Jobs of 102,400 lines, of which one in a hundred is a fabric error. */
  public static Workload ordinary(int jobs) {
    return new Workload(jobs, 32, 8, 99, 1);
  }

  /** One job in which every rank of every node fails, and which prints nothing else. */
  public static Workload storm(int nodes) {
    return new Workload(1, nodes, 8, 0, 1);
  }

  /** Jobs of one node, which print nothing but their failure. */
  public static Workload crowd(int jobs, int ranks) {
    return new Workload(jobs, 1, ranks, 0, 1);
  }

  public Workload onNodes(int count) {
    return new Workload(jobs, count, ranksPerNode, healthyLines, seed, before, fails);
  }

  public Workload after(int otherJobs) {
    return new Workload(jobs, nodes, ranksPerNode, healthyLines, seed, otherJobs, fails);
  }

  /** As many lines, with no error among them. */
  public Workload healthy() {
    return new Workload(jobs, nodes, ranksPerNode, healthyLines, seed, before, false);
  }

  /** The scheduler's record of a job whose output begins at {@code start}. */
  public Job record(int job, Instant start) {
    return new Job(
        ParseSettings.DEFAULT_CLUSTER,
        id(job),
        null,
        "simulated",
        "user" + (before + job) % USERS,
        null,
        "batch",
        fails ? "FAILED" : "COMPLETED",
        start.minusSeconds(60),
        start.plus(FAILING).plusSeconds(1),
        Hostlist.compress(IntStream.range(0, nodes).mapToObj(node -> host(job, node)).toList()),
        null);
  }

  public boolean owns(Incident incident) {
    return incident.jobs().stream()
        .mapToInt(id -> Integer.parseInt(id) - FIRST_JOB - before)
        .anyMatch(job -> job >= 0 && job < jobs);
  }

  public long lines() {
    return (long) jobs * ranks() * LINES_PER_RANK * (healthyLines + 1);
  }

  public int ranks() {
    return nodes * ranksPerNode;
  }

  public String id(int job) {
    return Integer.toString(FIRST_JOB + before + job);
  }

  public String fileName(int job) {
    return "slurm-" + id(job) + ".out";
  }

  public boolean isAnsweredBy(Collection<Incident> incidents) {
    return incidents.size() == (fails ? jobs : 0)
        && incidents.stream()
            .allMatch(incident -> incident.nodeCount() == nodes && incident.rankCount() == ranks());
  }

  /** A job's output. Its ranks fail one after another, over the ten seconds from {@code start}. */
  public void print(int job, Instant start, Consumer<String> out) {
    HealthyOutput healthyOutput = new HealthyOutput(new Random(seed * 1_000_003 + job));
    for (int rank = 0; rank < ranks(); rank++) {
      for (int i = 0; i < (healthyLines + (fails ? 0 : 1)) * LINES_PER_RANK; i++) {
        out.accept(healthyOutput.next());
      }
      if (fails) {
        failure(job, rank, start.plusMillis(FAILING.toMillis() * rank / ranks())).forEach(out);
      }
    }
  }

  private String host(int job, int node) {
    return "nid" + (100_000 + (long) job * nodes % FIRST_NODES + node);
  }

  /** Most jobs use Cray MPICH; every fourth uses UCX. */
  private List<String> failure(int job, int rank, Instant time) {
    String host = host(job, rank / ranksPerNode);
    if (job % 4 != 3) {
      return CrayMpichOutput.stack(id(job), rank, host, "PTLTE_NOT_FOUND", time);
    }
    List<String> error = UcxOutput.retriesExceeded(rank, host, 1 + rank, time);
    return Stream.concat(error.stream(), error.stream()).toList();
  }

  /** Writes a file for each job, and returns their paths. The jobs fail an hour apart. */
  public List<Path> write(Path folder, Instant start) throws IOException {
    Files.createDirectories(folder);
    List<Path> files = new ArrayList<>();
    for (int job = 0; job < jobs; job++) {
      Path file = folder.resolve(fileName(job));
      Writer out = Files.newBufferedWriter(file, UTF_8, StandardOpenOption.CREATE_NEW);
      int number = job;
      FileWrites.naming(
          file,
          () -> {
            try (out) {
              print(number, start.plus(Duration.ofHours(number)), line -> println(out, line));
            }
          });
      files.add(file);
    }
    return files;
  }

  private static void println(Writer out, String line) {
    try {
      out.append(line).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
