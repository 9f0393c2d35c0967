package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.alerts.WebhookReceivers;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The console's figures, over incidents that are published ready-made. Each test has its own
 * cluster.
 */
class FiguresIT {
  private static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);

  private static Installation site;
  private static WebhookReceivers receivers;
  private static Publisher publisher;

  @BeforeAll
  static void start() throws Exception {
    Testbed.start();
    receivers = new WebhookReceivers();
    receivers.answer("/hook", 503);
    site =
        new Installation(
                "figures",
                Testbed.folder(),
                "alerts: {hold: 1s, webhook.url: '" + receivers.url("/hook") + "'}")
            .start(Role.SINK, Role.CONSOLE, Role.ALERTS);
    publisher = new Publisher(site.connection);
  }

  @AfterAll
  static void stop() {
    publisher.close();
    site.close();
    receivers.close();
  }

  @Test
  void mutedIncidentsAreNotOnFireHoweverManyThereAre() {
    var burning = publish("muting", "m99", Verdict.Kind.NODE, Duration.ofMinutes(30), null);
    IntStream.range(0, 55)
        .forEach(n -> publish("muting", "m" + n, Verdict.Kind.NODE, Duration.ofMinutes(1), null));
    publisher.maintenance(
        Maintenance.of(
            "muting",
            "m[0-54]",
            List.of(),
            List.of(),
            NOW.minusSeconds(3600),
            NOW.plusSeconds(3600),
            "ops",
            "firmware"));

    eventually(
        () -> assertThat(page("/?cluster=muting")).contains("On fire 1 55 more in maintenance"));
    assertThat(get("/api/overview?cluster=muting").at("/paging/items/0/id").asText())
        .isEqualTo(burning);
    assertThat(get("/api/incidents?cluster=muting").path("muted")).hasSize(55);
    assertThat(page("/incidents?cluster=muting&suspect=M7")).contains("1 incident", "muted");
    assertThat(page("/incidents?cluster=muting&suspect=m99"))
        .contains("1 incident")
        .doesNotContain("muted");
  }

  @Test
  void anIncidentFromWeeksAgoIsNotOnFireThoughItsLinesJustArrived() {
    publish("late", "l1", Verdict.Kind.NODE, Duration.ofDays(20), null);

    eventually(
        () ->
            assertThat(page("/?cluster=late"))
                .contains("On fire 0", "Not counted: 1 whose last error"));
  }

  @Test
  void aFailedSwitchsVictimIsNotBlamedAndTheOverviewCountsItApart() {
    var parent = publish("outage", "leaf1", Verdict.Kind.SWITCH, Duration.ofHours(2), null);
    publish("outage", "v1", Verdict.Kind.NODE, Duration.ofHours(2), parent);

    eventually(
        () ->
            assertThat(page("/?cluster=outage")).contains("Incidents 1 1 deserved a page; 1 more"));
    assertThat(page("/nodes/v1")).contains("Blamed 0", "Involved 1");
  }

  @Test
  void aNodesPageSaysHowOftenItWasBlamedBeforeItsPeriod() {
    Stream.of(2, 3, 40)
        .forEach(days -> publish("lemon", "sour1", Verdict.Kind.NODE, Duration.ofDays(days), null));

    eventually(
        () ->
            assertThat(page("/nodes/sour1"))
                .contains("Blamed 2 In this period; 3 in all that is stored"));
    var since = get("/api/nodes/sour1").path("first_blamed").asText();
    assertThat(page("/nodes/sour1?from=" + since)).contains("Blamed 3");
  }

  @Test
  void twoClustersNodesOfOneNameAreKeptApart() {
    publisher.nic(new Nic("east", "twin1", "csv", "cxi0", 0, null, Map.of("switch", "east-leaf")));
    publish("west", "twin1", Verdict.Kind.NODE, Duration.ofHours(2), null);

    eventually(
        () ->
            assertThat(page("/nodes/twin1"))
                .contains("In cluster east", "east-leaf", "Blamed 0", "of this name in west"));
    assertThat(page("/nodes/twin1?cluster=west")).contains("Blamed 1").doesNotContain("east-leaf");
    assertThat(page("/nodes/nobody1"))
        .contains("Nothing is stored of a node")
        .doesNotContain("Blamed");
    assertThat(page("/?cluster=wets")).contains("Nothing is stored of a cluster", "west");
  }

  @Test
  void aLemonsRowLeadsToAPageWithAllItsStrikes() {
    for (int days : List.of(2, 3, 40)) {
      var end = NOW.minus(Duration.ofDays(days));
      publisher.job(
          new Job(
              "orchard",
              "job" + days,
              null,
              "solver",
              "user" + days,
              null,
              "batch",
              "FAILED",
              end.minusSeconds(600),
              end,
              "tart1",
              null));
      publish("orchard", "tart1", "job" + days, Verdict.Kind.NODE, Duration.ofDays(days), null);
    }
    eventually(() -> assertThat(page("/nodes?cluster=orchard")).contains("tart1 orchard 3 "));

    var link =
        Http.get(site.http, "/nodes?cluster=orchard")
            .body()
            .replaceFirst("(?s).*href=\"(/nodes/tart1[^\"]*)\".*", "$1");

    assertThat(page(link.replace("&amp;", "&"))).contains("Blamed 3");
  }

  @Test
  void aFullLastPageLeadsToNoEmptyOne() {
    IntStream.range(0, 4)
        .forEach(n -> publish("paging", "p" + n, Verdict.Kind.NODE, Duration.ofHours(2), null));
    eventually(
        () -> assertThat(get("/api/incidents?cluster=paging").path("total").asInt()).isEqualTo(4));

    var next = get("/api/incidents?cluster=paging&limit=2").path("next").asText();
    var last = get("/api/incidents?cluster=paging&limit=2&cursor=" + next);

    assertThat(last.path("incidents")).hasSize(2);
    assertThat(last.path("next").isNull()).isTrue();
  }

  @Test
  void aFailingReceiverShowsOnTheOverview() {
    publish("delivery", "d1", Verdict.Kind.NODE, Duration.ZERO, null);

    eventually(
        () ->
            assertThat(page("/"))
                .contains("Paging Failing", "The receiver webhook-1 has been failing", "HTTP 503"));
    assertThat(get("/api/overview").toString()).contains("HTTP 503").doesNotContain("/hook");
  }

  @Test
  void whileThePipelineIsBehindThePresentIsUnknown() {
    publisher.send(Topic.HEARTBEATS, "0", new Heartbeat(0, Instant.now().minusSeconds(600)));
    publisher.flush();

    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(
            () ->
                assertThat(page("/?cluster=quiet"))
                    .contains("(?) Overview", "On fire Unknown Was 0, 10 min")
                    .doesNotContain("No incident is open"));
  }

  private static String publish(
      String cluster, String suspect, Verdict.Kind kind, Duration age, String parent) {
    return publish(cluster, suspect, "1", kind, age, parent);
  }

  /** Publishes an open incident that pages unless it has a parent, and returns its id. */
  private static String publish(
      String cluster, String suspect, String job, Verdict.Kind kind, Duration age, String parent) {
    var time = NOW.minus(age);
    var verdict =
        new Verdict(
            kind,
            List.of(suspect),
            Verdict.Confidence.HIGH,
            suspect + " failed.",
            List.of(),
            "Check it.");
    var incident =
        new Incident(
            Ids.of(time, cluster, suspect),
            cluster,
            Incident.Scope.JOB,
            List.of(job),
            parent,
            Incident.State.OPEN,
            time,
            time,
            1,
            1,
            "reporter1",
            List.of(),
            parent == null,
            verdict,
            null,
            null,
            List.of());
    publisher.send(Topic.INCIDENTS, incident.id(), incident);
    return incident.id();
  }

  /** Stands in for the stream processor's heartbeat meanwhile. */
  private static void eventually(ThrowingRunnable assertion) {
    await()
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(
            () -> {
              publisher.send(Topic.HEARTBEATS, "0", new Heartbeat(0, Instant.now()));
              publisher.flush();
              assertion.run();
            });
  }

  /** The words of a page. */
  private static String page(String path) {
    return Http.get(site.http, path).body().replaceAll("(<[^>]*>|\\s)+", " ");
  }

  private static JsonNode get(String path) {
    return DescribedApi.get(site.http, path).json();
  }
}
