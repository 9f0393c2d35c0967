package io.fabwatch.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Fate;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A simulated machine of 256 nodes, 16 to a switch and 64 to a group, and what happens on it. Each
 * line comes after the one before. Node N has the address 10.0.0.N, and the driver "old" if N is a
 * multiple of 4.
 */
public final class SimulatedIncident {
  public static final Advice NO_ADVICE = new Rules(List.of());

  public final List<Nic> nics = new ArrayList<>();
  public final List<Job> jobs = new ArrayList<>();
  public final List<Event> events = new ArrayList<>();

  /**
   * The file of the lines that follow, the scheduler of the records that follow, and the site's.
   */
  String file = "file";

  String recordedBy;
  String siteScheduler;

  private Instant now = Instant.parse("2025-03-04T10:00:00Z");

  record Rules(List<BurstRule> burstRules) implements Advice {
    @Override
    public Optional<String> on(String signature, String code) {
      return Optional.empty();
    }
  }

  public SimulatedIncident() {
    for (int node = 0; node < 256; node++) {
      nics.add(
          new Nic(
              "c",
              "n" + node,
              "csv",
              null,
              0,
              null,
              Map.of(
                  "ip",
                  "10.0.0." + node,
                  "switch",
                  "sw" + node / 16,
                  "group",
                  "g" + node / 64,
                  "driver",
                  node % 4 == 0 ? "old" : "new",
                  "shs",
                  "2.1")));
    }
  }

  /** One fault of each kind, hours apart, at random places. */
  public static SimulatedIncident ofManyFaults(Random random) {
    var story = new SimulatedIncident();
    List<Consumer<String>> faults =
        new ArrayList<>(
            List.of(
                job -> story.survivors(job, 0, 63),
                job -> story.survivors(job, 3, 3),
                job -> IntStream.range(0, 8).forEach(rank -> story.timesOut(job, "n" + rank, rank)),
                job ->
                    story
                        .survivors(job, 0, 30)
                        .dies(job, "n" + (32 + random.nextInt(32)), 999, Fate.OOM),
                job -> story.linkDown("n" + random.nextInt(64)).survivors(job, 0, 40),
                job -> story.flaps("n" + random.nextInt(64)).survivors(job, 0, 40),
                job -> story.prints(job, "n5", 5, EventClass.RESOURCE).survivors(job, 6, 40),
                job ->
                    IntStream.range(0, 16)
                        .forEach(i -> story.prints(job, "n" + i * 4, i, EventClass.VERSION)),
                job ->
                    IntStream.range(0, 64)
                        .forEach(i -> story.prints(job, "n" + i, i, EventClass.SETUP)),
                job ->
                    IntStream.range(56, 72)
                        .forEach(node -> story.linkDown("n" + (node + 8)).survivors(job, 0, 1)),
                job ->
                    IntStream.range(0, 4)
                        .forEach(
                            i ->
                                story
                                    .job(job + i, "user" + i, "n" + (100 + 20 * i))
                                    .survivors(job + i, 100 + 20 * i, 100 + 20 * i))));
    Collections.shuffle(faults, random);
    for (int i = 0; i < faults.size(); i++) {
      var job = "" + (10 + i);
      story.after(Duration.ofHours(2)).job(job, "ada", "n[0-67]");
      faults.get(i).accept(job);
    }
    return story;
  }

  public SimulatedIncident after(Duration pause) {
    now = now.plus(pause);
    return this;
  }

  Instant now() {
    return now;
  }

  /** A job that runs for the minute before now and the minute after. */
  public SimulatedIncident job(String id, String user, String nodes) {
    return job(id, user, nodes, null, null);
  }

  SimulatedIncident job(String id, String user, String nodes, String state, String failedNode) {
    jobs.add(
        new Job(
            "c",
            id,
            null,
            null,
            user,
            null,
            null,
            state,
            now.minusSeconds(60),
            now.plusSeconds(60),
            nodes,
            failedNode,
            recordedBy));
    return this;
  }

  public SimulatedIncident prints(String job, String host, Integer rank, EventClass eventClass) {
    return add(job, host, rank, eventClass, null, null, Map.of());
  }

  /** PTLTE_NOT_FOUND from one rank on each node of a range. */
  public SimulatedIncident survivors(String job, int from, int to) {
    IntStream.rangeClosed(from, to)
        .forEach(node -> fails(job, "n" + node, node, "PTLTE_NOT_FOUND", null));
    return this;
  }

  SimulatedIncident fails(String job, String host, Integer rank, String code, String peer) {
    return add(job, host, rank, EventClass.TRANSPORT, code, peer, Map.of());
  }

  SimulatedIncident cannotReach(String job, int reporter, int... peers) {
    IntStream.of(peers)
        .forEach(peer -> fails(job, "n" + reporter, null, "UNDELIVERABLE", "10.0.0." + peer));
    return this;
  }

  public SimulatedIncident dies(String job, String host, Integer rank, Fate fate) {
    return add(
        job,
        host,
        rank,
        fate.compareTo(Fate.NODE_FAILED) < 0 ? EventClass.PROCESS : EventClass.LAUNCHER,
        null,
        null,
        Map.of("fate", Words.of(fate)));
  }

  SimulatedIncident timesOut(String job, String host, Integer rank) {
    var details =
        Map.of("fate", "terminated", "wait", "timeout", "seq", "7", "timeout_ms", "30000");
    return add(job, host, rank, EventClass.PROCESS, null, null, details);
  }

  public SimulatedIncident linkDown(String host) {
    return add(null, host, null, EventClass.LINK, "LINK_DOWN", null, Map.of());
  }

  /** The fabric manager sees the node's cable go down and come back, twice. */
  SimulatedIncident flaps(String host) {
    for (var state : List.of("down", "up", "down", "up")) {
      var link =
          Map.of("port_state", state, "switch", "sw", "port", "1", "far_node", host + " cxi0");
      add(null, "manager", null, EventClass.LINK, null, null, link);
      events.add(PortEvent.detachedFromWriter(events.remove(events.size() - 1)));
    }
    return this;
  }

  /** A null job makes it a line of the host's system log. */
  SimulatedIncident add(
      String job,
      String host,
      Integer rank,
      EventClass eventClass,
      String code,
      String peer,
      Map<String, String> details) {
    now = now.plusMillis(10);
    var signature = "rule." + details.getOrDefault("fate", Words.of(eventClass));
    events.add(
        new EventBuilder(
                Ids.of(now, "" + events.size()),
                "c",
                job == null ? new Subject(Subject.Kind.NODE, host) : Subject.job(job),
                job == null ? host : job,
                now,
                TimeSource.SHIPPER,
                eventClass,
                signature,
                signature + " on " + host)
            .sequence(events.size())
            .system(job == null)
            .file(file)
            .line((long) events.size())
            .code(code)
            .host(host)
            .rank(rank)
            .job(job)
            .peer(peer)
            .details(details)
            .build());
    return this;
  }

  Analysis.Result result(BurstRule... rules) {
    var usual = CorrelationPolicy.DEFAULT;
    var policy =
        new CorrelationPolicy(
            usual.gap(),
            usual.closeAfter(),
            usual.retention(),
            usual.storedEvents(),
            usual.thresholds(),
            siteScheduler);
    var analysis =
        new Analysis(
            new IncidentAnalyzer(policy, new Rules(List.of(rules))), new Inventories(nics), jobs);
    events.forEach(analysis::observe);
    return analysis.finish();
  }

  public List<Incident> incidents() {
    return result().incidents();
  }

  Incident only() {
    assertThat(incidents()).hasSize(1);
    return incidents().get(0);
  }

  /** Each incident that has no parent, as its kind, its suspects, and "page" if it does. */
  List<String> verdicts() {
    return incidents().stream()
        .filter(incident -> incident.parent() == null)
        .map(
            incident ->
                Words.of(incident.verdict().kind())
                    + " "
                    + incident.verdict().suspects()
                    + (incident.page() ? " page" : ""))
        .toList();
  }
}
