package io.fabwatch.backfill.correlate;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Advice;
import io.fabwatch.core.incident.BurstRule;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Simulated histories of a cluster of 128 nodes, sixteen to a switch. */
class BackfillCorrelatorTest implements JobLookup, BackfillOutput {
  private static final Instant START = Instant.parse("2025-01-01T00:00:00Z");
  private static final int DAY = 86_400;
  private static final Inventories INVENTORY =
      new Inventories(
          IntStream.range(0, 128)
              .mapToObj(
                  node ->
                      new Nic(
                          "c", "n" + node, "csv", null, 0, null, Map.of("switch", "s" + node / 16)))
              .toList());

  private record Rules(List<BurstRule> burstRules) implements Advice {
    @Override
    public Optional<String> on(String signature, String code) {
      return Optional.empty();
    }
  }

  private IncidentAnalyzer analyzer =
      new IncidentAnalyzer(CorrelationPolicy.DEFAULT, new Rules(List.of()));
  private final Map<String, List<Job>> jobs = new HashMap<>();
  private final List<Event> events = new ArrayList<>();
  private final List<Event> storedEvents = new ArrayList<>();
  private final List<Rollup> rollups = new ArrayList<>();
  private final List<Incident> incidents = new ArrayList<>();
  private final List<SetAside.Failure> failures = new ArrayList<>();
  private final TreeMap<Instant, Integer> sizeByHour = new TreeMap<>();

  @Test
  void aLongHistoryIsWhatAnalyzeFindsAndIsNotHeldInMemory() {
    busyDays(40, new Random(1));

    backfill();

    assertThat(incidents)
        .hasSizeGreaterThan(1000)
        .extracting(incident -> incident.verdict().kind())
        .contains(Verdict.Kind.SWITCH, Verdict.Kind.FABRIC_WIDE);
    assertIsWhatAnalyzeFinds();
    assertThat(mostHeld(30, 40))
        .isLessThan(mostHeld(0, 10) * 3 / 2)
        .isLessThan(incidents.size() / 4);
  }

  @Test
  void troubleThatRecursForWeeksIsWhatAnalyzeFindsAndDoesNotPileUp() {
    var random = new Random(2);
    for (int hour = 1; hour < 20 * 24; hour++) {
      int time = hour * 3600 + random.nextInt(1200);
      linkDown(100 + hour % 5, time);
      run("" + hour, "u" + random.nextInt(20), 0, 64, time, time + 1500);
      add(
          "" + hour,
          1,
          EventClass.TRANSPORT,
          "UNDELIVERABLE",
          time + 1000,
          "n" + (random.nextBoolean() ? 40 : 2 + random.nextInt(62)));
    }

    backfill();

    assertThat(incidents)
        .filteredOn(Incident::isRecurrence)
        .flatExtracting(parent -> parent.verdict().suspects())
        .containsOnly("n40", "n100", "n101", "n102", "n103", "n104");
    assertIsWhatAnalyzeFinds();
    assertThat(mostHeld(15, 20)).isLessThan(mostHeld(5, 10) * 3 / 2);
  }

  @Test
  void aJobThatFailsForDaysIsOneIncidentAndItsEvidenceDoesNotPileUp() {
    run("endless", "ann", 100, 4, 0, 6 * DAY);
    for (int second = 0; second < 6 * DAY; second += 200) {
      fails("endless", 100, 4, second);
    }

    backfill();

    assertThat(incidents).singleElement().extracting(Incident::nodeCount).isEqualTo(4);
    assertIsWhatAnalyzeFinds();
    assertThat(mostHeld(5, 6)).isLessThan(mostHeld(1, 2) * 3 / 2).isLessThan(events.size() / 20);
  }

  @Test
  void anIncidentThatLastsForDaysKeepsThoseOfItsOutageWaiting() {
    run("long", "ann", 0, 4, 0, 4 * DAY);
    run("short", "bob", 4, 4, 0, 4000);
    IntStream.of(0, 1, 4, 5).forEach(node -> linkDown(node, 3590 + 3 * node));
    for (int second = 3600; second < 4 * DAY; second += 240) {
      fails("long", 2, 1, second);
    }

    backfill();

    assertThat(incidents).hasSize(3).filteredOn(incident -> incident.parent() != null).hasSize(2);
    assertIsWhatAnalyzeFinds();
  }

  @Test
  void aRecordedNodeFailureIsFoundOnceWithOrWithoutLines() {
    losesNode("silent", 0, 5 * 3600);
    losesNode("noisy", 1, 10 * 3600 + 200);
    fails("noisy", 1, 1, 60);
    fails("noisy", 1, 1, 10 * 3600 - 200);

    backfill();

    assertThat(incidents)
        .extracting(incident -> incident.verdict().suspects())
        .containsExactlyInAnyOrder(List.of(), List.of("n0"), List.of("n1"));
    assertIsWhatAnalyzeFinds();
  }

  private void losesNode(String id, int node, int second) {
    var host = "n" + node;
    jobs.put(
        Subject.job(id).key("c"),
        List.of(
            new Job(
                "c",
                id,
                null,
                null,
                "ann",
                null,
                null,
                "NODE_FAIL",
                at(0),
                at(second),
                host,
                host)));
  }

  @Test
  void aVerdictThatThrowsIsNamedAndTheRestGoesOn() {
    analyzer =
        new IncidentAnalyzer(
            CorrelationPolicy.DEFAULT,
            new Rules(List.of(new BurstRule("no window", Set.of("setup"), 1, null, false))));
    add("1", 1, EventClass.SETUP, null, 10);
    fails("2", 100, 1, 10);

    backfill();

    assertThat(incidents).extracting(Incident::nodes).containsExactly("n100");
    assertThat(failures)
        .extracting(SetAside.Failure::what)
        .containsExactly("the verdict on job 1 of cluster c");
  }

  /** Failures crowd around the turns of hours. Some share a switch, and some are many users'. */
  private void busyDays(int days, Random random) {
    for (int hour = 1; hour < days * 24; hour++) {
      int time = hour * 3600 + random.nextInt(400) - 200;
      int kind = hour % 17;
      for (int i = 0; i < (kind == 0 ? 6 : 1); i++) {
        String id = hour + "0" + i;
        int first = 16 * ((hour + i) % 8);
        run(id, "u" + i, first, 12, time - 1000, time + 600);
        fails(id, first + 6, 1 + random.nextInt(5), time + random.nextInt(100));
        if (kind == 9) {
          IntStream.range(first, first + 5)
              .forEach(node -> linkDown(node, time - random.nextInt(9)));
        }
      }
    }
  }

  private void backfill() {
    var backfill =
        new BackfillCorrelator(analyzer, new SetAside(failures::add), INVENTORY, this, this);
    events.stream()
        .collect(
            Collectors.groupingBy(
                event -> event.time().truncatedTo(ChronoUnit.HOURS),
                TreeMap::new,
                Collectors.toList()))
        .forEach(
            (hour, ofHour) -> {
              backfill.hour(hour, ofHour.stream());
              sizeByHour.put(hour, backfill.size());
            });
    backfill.finish();
  }

  private void assertIsWhatAnalyzeFinds() {
    var analysis =
        new Analysis(analyzer, INVENTORY, jobs.values().stream().flatMap(List::stream).toList());
    events.forEach(analysis::observe);
    assertThat(incidents.stream().sorted(Incident.NEWEST_FIRST).toList())
        .isEqualTo(analysis.finish().incidents());

    var earlier = new HashSet<String>();
    for (var incident : incidents) {
      assertThat(incident.parent() == null || earlier.contains(incident.parent()))
          .as("a parent comes first")
          .isTrue();
      earlier.add(incident.id());
    }
    assertThat(storedEvents).hasSameSizeAs(events);
    assertThat(rollups.stream().map(Rollup::id).distinct().count()).isEqualTo(rollups.size());
    assertThat(counted(Rollup.By.NODE)).isEqualTo(events.size());
    assertThat(counted(Rollup.By.JOB))
        .isEqualTo(storedEvents.stream().filter(event -> event.job() != null).count());
  }

  private long counted(Rollup.By by) {
    return rollups.stream().filter(rollup -> rollup.by() == by).mapToLong(Rollup::count).sum();
  }

  private int mostHeld(int fromDay, int toDay) {
    return Collections.max(sizeByHour.subMap(at(fromDay * DAY), at(toDay * DAY)).values());
  }

  private void run(String id, String user, int first, int nodes, int from, int to) {
    var hosts = "n[" + first + "-" + (first + nodes - 1) + "]";
    jobs.put(
        Subject.job(id).key("c"),
        List.of(
            new Job("c", id, null, null, user, null, null, null, at(from), at(to), hosts, null)));
  }

  private void fails(String job, int first, int nodes, int second) {
    IntStream.range(first, first + nodes)
        .forEach(node -> add(job, node, EventClass.TRANSPORT, "PTLTE_NOT_FOUND", second));
  }

  private void linkDown(int node, int second) {
    add(null, node, EventClass.LINK, "LINK_DOWN", second);
  }

  private void add(String job, int node, EventClass eventClass, String code, int second) {
    add(job, node, eventClass, code, second, null);
  }

  /** With no job, it is a line of the node's system log. */
  private void add(
      String job, int node, EventClass eventClass, String code, int second, String peer) {
    var host = "n" + node;
    var subject = job == null ? new Subject(Subject.Kind.NODE, host) : Subject.job(job);
    events.add(
        new EventBuilder(
                Ids.of(at(second), "" + events.size()),
                "c",
                subject,
                subject.name(),
                at(second),
                TimeSource.LINE,
                eventClass,
                Words.of(eventClass),
                "a message")
            .sequence(events.size())
            .system(job == null)
            .file("file")
            .line((long) events.size())
            .code(code)
            .host(host)
            .job(job)
            .peer(peer)
            .build());
  }

  private static Instant at(int second) {
    return START.plusSeconds(second);
  }

  @Override
  public List<Job> named(String subject) {
    return jobs.getOrDefault(subject, List.of());
  }

  @Override
  public List<Job> during(Instant hour) {
    return jobs.values().stream()
        .flatMap(List::stream)
        .filter(job -> job.start().isBefore(hour.plusSeconds(3600)) && !job.end().isBefore(hour))
        .toList();
  }

  @Override
  public void event(Event event) {
    storedEvents.add(event);
  }

  @Override
  public void rollup(Rollup rollup) {
    rollups.add(rollup);
  }

  @Override
  public void incident(Incident incident) {
    incidents.add(incident);
  }
}
