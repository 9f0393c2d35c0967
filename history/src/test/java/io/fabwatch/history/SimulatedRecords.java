package io.fabwatch.history;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A simulated cluster's records, written job by job. Its nodes are upgraded on day 100. */
final class SimulatedRecords {
  static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
  static final Instant UPGRADE = day(100);

  final List<Nic> nics = new ArrayList<>();
  final List<Job> jobs = new ArrayList<>();
  final List<Incident> incidents = new ArrayList<>();
  final List<Maintenance> windows = new ArrayList<>();
  final Random random;
  private final int nodes;

  SimulatedRecords(int nodes, long seed) {
    this.nodes = nodes;
    random = new Random(seed * 0x9E3779B97F4A7C15L);
    for (int node = 0; node < nodes; node++) {
      nic("n" + node, "cxi0", null, "old");
      nic("n" + node, "cxi0", UPGRADE, "new");
    }
  }

  static Instant day(double days) {
    return START.plusSeconds(Math.round(days * 86_400));
  }

  void nic(String node, String device, Instant from, String shs) {
    nics.add(new Nic("c", node, "csv", device, 0, from, Map.of("shs", shs)));
  }

  Job add(Job job) {
    jobs.add(job);
    return job;
  }

  Job job(String id, String user, Instant start, double hours, String hostlist) {
    Instant end = start.plusSeconds(Math.round(hours * 3600));
    return add(new Job("c", id, null, null, user, null, "batch", null, start, end, hostlist, null));
  }

  /** A job of an hour, placed at random, by one of twenty users. */
  Job job(Instant start, int size) {
    int first = random.nextInt(nodes - size + 1);
    String hostlist = "n[" + first + "-" + (first + size - 1) + "]";
    return job("j" + jobs.size(), "u" + random.nextInt(20), start, 1, hostlist);
  }

  /** Jobs over 90 days, of which each fails at these rates per 1,000 node-hours. */
  SimulatedRecords work(Instant from, int count, int size, double fabricRate, double oomRate) {
    for (int i = 0; i < count; i++) {
      Job job = job(from.plusSeconds(90L * 86_400 * i / count), size);
      double draw = 1000 * random.nextDouble() / size;
      if (draw < fabricRate + oomRate) {
        fail(job, draw < fabricRate ? Verdict.Kind.JOB_WIDE : Verdict.Kind.RANK_DIED);
      }
    }
    return this;
  }

  void fail(Job job, Verdict.Kind kind, String... suspects) {
    incidents.add(incident(job.id(), job.end(), kind, "PTLTE_NOT_FOUND", true, suspects));
  }

  /** With no job, it is a fault on an idle node. Node n0 is always the one that reports. */
  Incident incident(
      String job, Instant time, Verdict.Kind kind, String code, boolean page, String... suspects) {
    return new Incident(
        "i" + incidents.size(),
        "c",
        job == null ? Incident.Scope.FABRIC : Incident.Scope.JOB,
        job == null ? List.of() : List.of(job),
        null,
        Incident.State.CLOSED,
        time,
        time,
        1,
        1,
        "n0",
        List.of(new Incident.SignatureCount("rule", code, 1000)),
        page,
        new Verdict(kind, List.of(suspects), Verdict.Confidence.HIGH, "", List.of(), ""),
        null,
        null,
        List.of());
  }

  Comparison compare() throws IOException {
    return compare(new ComparisonRequest("shs", "old", "new", null, JobSelection.ALL));
  }

  Comparison compare(ComparisonRequest request) throws IOException {
    return history().compare(request, day(300));
  }

  Ranking nodes() throws IOException {
    return history().nodes(JobSelection.ALL);
  }

  private History history() {
    return new History(new HistorySource.InMemory(nics, windows, incidents, jobs));
  }
}
