package io.fabwatch.core.recurrence;

import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.core.verdict.SimulatedIncident;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Lone errors on a simulated machine of 1,024 nodes, 16 to a switch and 128 to a cabinet. A few of
 * its 60 users run most jobs, and a quarter of the jobs crowd onto the nodes of the first switch.
 */
public final class SimulatedWeek {
  public static final Instant START = Instant.parse("2025-03-03T00:00:00Z");
  static final int NODES = 1024;

  public static final List<Nic> NICS =
      IntStream.range(0, NODES).mapToObj(SimulatedWeek::nic).toList();
  private static final Inventories INVENTORY = new Inventories(NICS);

  public final List<Job> jobs = new ArrayList<>();
  public final List<Event> events = new ArrayList<>();
  final SplittableRandom random;

  public SimulatedWeek(long seed) {
    random = new SplittableRandom(seed);
  }

  static String switchOf(int node) {
    return "g" + node / 128 + "s" + node / 16 % 8;
  }

  static String cabinetOf(int node) {
    return "x" + (1000 + node / 128);
  }

  static String addressOf(int node) {
    return "0x" + Integer.toHexString(node / 128 << 11 | node / 16 % 8 << 6 | node % 16);
  }

  private static Nic nic(int node) {
    var xname = cabinetOf(node) + "c" + node / 16 % 8 + "s" + node / 2 % 8 + "b0n" + node % 2;
    var attributes =
        Map.of("nic_address", addressOf(node), "switch", switchOf(node), "xname", xname);
    return new Nic("c", "n" + node, "csv", null, 0, null, attributes);
  }

  /**
   * Errors with no fault behind them. A third name the job's first node, and the rest any other.
   */
  public SimulatedWeek scattered(int perDay, int days) {
    for (int i = 0; i < perDay * days; i++) {
      var nodes = placement();
      int peer = random.nextInt(3) == 0 ? nodes.get(0) : any(nodes);
      error(within(START, Duration.ofDays(days)), user(), nodes, peer);
    }
    return this;
  }

  /** One user's program, run on the same nodes for half a day, names the same peer each time. */
  SimulatedWeek brokenProgram(int day) {
    var user = user();
    var nodes = placement();
    int peer = any(nodes);
    for (int run = 0; run < 20; run++) {
      error(within(START.plus(Duration.ofDays(day)), Duration.ofHours(12)), user, nodes, peer);
    }
    return this;
  }

  /** The tasks of one array fail within a few minutes, each naming its own first node. */
  SimulatedWeek array(int day) {
    var user = user();
    var from = within(START.plus(Duration.ofDays(day)), Duration.ofDays(1));
    int first = random.nextInt(NODES - 60);
    for (int node = first; node < first + 60; node += 2) {
      error(within(from, Duration.ofMinutes(20)), user, List.of(node, node + 1), node);
    }
    return this;
  }

  /** Further errors, in jobs that happen to run on the faulty nodes, each naming one of those. */
  public SimulatedWeek fault(IntPredicate faulty, int errors, Instant from, Duration length) {
    for (int planted = 0; planted < errors; ) {
      var nodes = placement();
      var hit = nodes.stream().filter(faulty::test).toList();
      if (!hit.isEmpty()) {
        error(within(from, length), user(), nodes, any(hit));
        planted++;
      }
    }
    return this;
  }

  /** A job of ten minutes, halfway through which one of its nodes cannot reach {@code peer}. */
  public SimulatedWeek error(Instant time, String user, List<Integer> nodes, int peer) {
    int reporter = any(nodes.stream().filter(node -> node != peer).toList());
    return error(
        time,
        user,
        nodes.stream().map(node -> "n" + node).toList(),
        "n" + reporter,
        addressOf(peer));
  }

  SimulatedWeek error(Instant time, String user, List<String> nodes, String reporter, String peer) {
    var id = "" + (1 + jobs.size());
    var from = time.minusSeconds(300);
    var hostlist = Hostlist.compress(nodes);
    jobs.add(
        new Job(
            "c",
            id,
            null,
            null,
            user,
            null,
            null,
            "FAILED",
            from,
            from.plusSeconds(600),
            hostlist,
            null));
    events.add(
        new EventBuilder(
                Ids.of(time, id),
                "c",
                Subject.job(id),
                id,
                time,
                TimeSource.LINE,
                EventClass.TRANSPORT,
                "rule.transport",
                "no answer from " + peer)
            .file("slurm-" + id + ".out")
            .line(1L)
            .code("UNDELIVERABLE")
            .host(reporter)
            .job(id)
            .peer(peer)
            .build());
    return this;
  }

  /** Of 2 to 128 nodes, half of the jobs in one block and the others wherever nodes were free. */
  private List<Integer> placement() {
    boolean crowded = random.nextInt(4) == 0;
    int room = crowded ? 16 : NODES;
    int size = 2 << random.nextInt(crowded ? 3 : 7);
    int first = random.nextInt(room - size + 1);
    var nodes =
        random.nextBoolean()
            ? IntStream.range(first, first + size)
            : random.ints(0, room).distinct().limit(size).sorted();
    return nodes.boxed().toList();
  }

  private String user() {
    return "user" + (int) Math.pow(61, random.nextDouble());
  }

  private int any(List<Integer> nodes) {
    return nodes.get(random.nextInt(nodes.size()));
  }

  private Instant within(Instant from, Duration length) {
    return from.plusSeconds(random.nextLong(length.toSeconds()));
  }

  public List<Incident> incidents() {
    return incidents(INVENTORY);
  }

  List<Incident> incidents(Inventories inventories) {
    var analyzer = new IncidentAnalyzer(CorrelationPolicy.DEFAULT, SimulatedIncident.NO_ADVICE);
    var analysis = new Analysis(analyzer, inventories, jobs);
    events.forEach(analysis::observe);
    var result = analysis.finish();
    if (!result.setAside().isEmpty()) {
      throw new AssertionError(result.setAside().get(0).cause());
    }
    return result.incidents();
  }
}
