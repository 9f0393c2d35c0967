package io.fabwatch.app.faults;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.alerts.WebhookReceivers;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.testbed.Chromium;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.core.action.Action;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/**
 * An operator works an incident through to its repair, and none of it is lost to a crash, a late
 * line or a rebuild. The logs are simulated. Screenshots are left in target/screenshots.
 */
class WorkedIncidentIT {
  private static final String MARKUP =
      "<script>document.title='run'</script>\n<b>Reseated</b> @channel";

  private final Instant time = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(120);
  @TempDir Path folder;
  private Installation site;
  private WebhookReceivers hooks;
  private ChromeDriver browser;

  @Test
  void actionsAndARepairOutliveACrashALateLineAndARebuild() throws Exception {
    try (var all = new Lifecycle()) {
      browser = Chromium.start();
      all.own(browser::quit);
      hooks = all.own(new WebhookReceivers());
      site =
          all.own(
              new Installation(
                  "worked",
                  folder,
                  "topics.partitions: 4",
                  "alerts.hold: 1s",
                  "alerts.webhook.url: " + hooks.url("/hook")));
      var process =
          all.own(
              new ChildJvm(
                  "worked",
                  List.of("-Xmx512m", "-Djava.io.tmpdir=" + folder),
                  Programs.fabwatch("run", "--config", site.configFile.toString())));
      process.start();
      eventually(() -> assertThat(get("/api/incidents").has("incidents")).isTrue());
      var id = aLemonAndAJobWideIncident();

      acknowledgeCorrectAndRepair(id);
      badInputIsRefusedAndARepeatActsOnce(id);

      process.kill();
      site.ship("/late/slurm-7.out", time.minusSeconds(5), errors(time.minusSeconds(5), 1), 1);
      process.start();
      eventually(
          () ->
              assertThat(get("/api/incidents/" + id).at("/incident/id").asText(id))
                  .isNotEqualTo(id));
      assertAllIsThere(id);

      assertAllIsThere(rebuilt());
      aNewSerialIsARepairAndAnotherFailureShowsThatOneDidNotHold();
      aRepairEndsItsCablesFaultAndNoOther();
      assertThat(heard()).containsExactly("firing", "acknowledged", "resolved");
    }
  }

  /** Node n1 fails five users' jobs. Then job 7 fails all over, and nothing says why. */
  private String aLemonAndAJobWideIncident() throws Exception {
    inventory("A1");
    var jobs = new ArrayList<>(List.of("JobID|User|State|Start|End|NodeList"));
    for (int i = 0; i < 100; i++) {
      jobs.add(job(100 + i, time.minusSeconds(3600), "n[32-63]"));
    }
    for (int i = 1; i <= 5; i++) {
      var end = time.minusSeconds(3600 + 1200L * i);
      jobs.add(job(i, end, "n[0-3]"));
      site.ship("/jobs/slurm-" + i + ".out", end, nodeFailure(i, end), 1);
    }
    jobs.add(job(7, time.plusSeconds(5), "n[0-31]"));
    cli("jobs", Files.write(folder.resolve("jobs.txt"), jobs)).succeeded();
    site.ship("/jobs/slurm-7.out", time, errors(time, 20), 1);
    eventually(() -> assertThat(row("n1").path("suspected").asInt()).isEqualTo(5));
    eventually(() -> assertThat(heard()).containsExactly("firing"));
    return site.awaitIncident("7", 20).path("id").asText();
  }

  private void acknowledgeCorrectAndRepair(String id) throws IOException {
    open("/nodes");
    assertThat(text("main")).contains("--exclude=n1");

    open("/incidents/" + id);
    submit("#acknowledge", Map.of("author", "ana", "text", MARKUP));
    assertThat(text(".trail")).contains("Acknowledged", "by ana", MARKUP);
    assertThat(browser.findElements(By.cssSelector("main script, main b"))).isEmpty();
    eventually(() -> assertThat(heard()).containsExactly("firing", "acknowledged"));

    // The browser remembers the author.
    submit("#correct", Map.of("kind", "node", "suspects", "n999", "text", "Its NIC resets."));
    assertThat(text("#mistake")).contains("'suspects'", "'n999'");
    assertThat(field("#correct", "suspects").getDomAttribute("aria-invalid")).isEqualTo("true");
    assertThat(Stream.of("kind", "suspects", "text", "author"))
        .map(name -> field("#correct", name).getDomProperty("value"))
        .containsExactly("node", "n999", "Its NIC resets.", "ana");
    screenshots("correct-refused");
    submit("#correct", Map.of("suspects", "N1"));
    assertThat(text("main")).contains("Corrected to node n1", "job-wide");
    assertThat(row("n1").path("suspected").asInt()).isEqualTo(6);

    cli("incident", "resolve", id, "--author", "ben").succeeded();
    eventually(() -> assertThat(heard()).containsExactly("firing", "acknowledged", "resolved"));
    assertThat(hooks.bodies("/hook").get(2).path("resolution").asText()).isEqualTo("by-hand");

    browser.findElement(By.linkText("Record a repair")).click();
    submit("#repair", Map.of("text", "Replaced cxi0."));
    assertThat(text(".trail")).contains("n1", "by ana", "Replaced cxi0.");
    screenshots("repairs");
    open("/incidents/" + id);
    screenshots("incident-worked");
    open("/corrections");
    assertThat(text("tbody")).contains("job-wide 1 1 1 100.0% 1 node");
    screenshots("corrections");
  }

  private void badInputIsRefusedAndARepeatActsOnce(String id) throws Exception {
    var actions = "/api/incidents/" + id + "/actions";
    assertRefused(
        404,
        "'never'",
        "/api/incidents/never/actions",
        "{'action':'note','author':'a','text':'x'}");
    assertRefused(
        400, "'gremlins'", actions, "{'action':'correct','author':'a','kind':'gremlins'}");
    assertRefused(
        400,
        "'sw99'",
        actions,
        "{'action':'correct','author':'a','kind':'switch','suspects':['sw99']}");
    assertRefused(400, "'n999'", "/api/repairs", "{'component':'n999','author':'a'}");
    assertRefused(
        400, "'cluster'", "/api/repairs", "{'component':'n1','author':'a','cluster':'x'}");
    assertRefused(
        400,
        "future",
        "/api/repairs",
        "{'component':'n1','author':'a','time':'" + time.plusSeconds(86_400) + "'}");
    assertThat(cli("repair", "add", "n999")).extracting(Cli::exit).isEqualTo(2);

    var note = "{'action':'note','author':'ben','text':'Ticket 12.'}";
    var second = CompletableFuture.supplyAsync(() -> post(actions, note));
    assertThat(List.of(post(actions, note).status(), second.get().status()))
        .containsExactlyInAnyOrder(200, 201);
    assertThat(
            cli("repair", "add", "n1", "--author", "ana", "--text", "Replaced cxi0.")
                .succeeded()
                .err())
        .contains("on record already");

    // Neither a later record with an action's id nor a tombstone changes it.
    var first =
        site.connection
            .codec()
            .read(site.records(site.connection.name(Topic.ACTIONS)).get(0), Action.class);
    var other =
        new Action(first.id(), first.incident(), first.type(), first.time(), "eve", "", null);
    site.send(Topic.ACTIONS, first.id(), null, site.connection.write(Topic.ACTIONS, other));
    site.send(Topic.ACTIONS, first.id(), null, null);
  }

  private void assertAllIsThere(String id) {
    var answer = get("/api/incidents/" + id);
    assertThat(answer.path("actions"))
        .map(action -> action.path("action").asText() + " " + action.path("author").asText())
        .containsExactly("acknowledge ana", "correct ana", "resolve ben", "note ben");
    assertThat(answer.at("/incident/verdict/kind").asText()).isEqualTo("job-wide");
    assertThat(answer.at("/incident/correction"))
        .hasToString("{\"kind\":\"node\",\"suspects\":[\"n1\"]}");
    assertThat(cli("incident", "show", id).succeeded().out())
        .contains("Correction  node n1", "  | <b>Reseated</b>", "Repair of n1");
    open("/incidents/" + id);
    assertThat(text("main")).contains("Acknowledged", "Corrected to node n1", "n1 was repaired.");
    open("/nodes");
    assertThat(text("main")).contains("None of 64 nodes").doesNotContain("n1");
    assertThat(row("n1").path("strikes_before_repair").asInt()).isEqualTo(6);
  }

  /** The files hold one more early line, so job 7 gets an id that no earlier one leads to. */
  private String rebuilt() throws IOException {
    var before = site.incidents("job=7").get(0).path("id").asText();
    var logs = Files.createDirectory(folder.resolve("logs"));
    Files.write(
        logs.resolve("slurm-7.out"),
        Stream.concat(errors(time.minusSeconds(9), 1).stream(), errors(time, 20).stream())
            .toList());
    var period = time.minusSeconds(60) + ".." + time.plusSeconds(60);
    var said =
        cli(
                "backfill",
                "--state",
                folder,
                "--jobs",
                folder.resolve("jobs.txt"),
                "--rebuild",
                period,
                logs)
            .succeeded()
            .out();
    cli("rebuild", "--switch", said.replaceFirst("(?s).*--switch (\\w+).*", "$1")).succeeded();
    assertThat(Http.get(site.http, "/api/incidents/" + before).status()).isEqualTo(404);
    return site.incidents("job=7").get(0).path("id").asText();
  }

  private void aNewSerialIsARepairAndAnotherFailureShowsThatOneDidNotHold() throws Exception {
    inventory("B2");
    cli("repair", "add", "n1", "--time", time.minusSeconds(3600 + 1800)).succeeded();
    eventually(
        () ->
            assertThat(cli("repair", "list").succeeded().out())
                .contains(
                    "Repair of n2 in default by inventory",
                    "changed from A1 to B2",
                    "It did not hold"));
    var again =
        site.incidents("job=1").stream()
            .filter(each -> each.path("scope").asText().equals("job"))
            .findAny()
            .orElseThrow();
    open("/incidents/" + again.path("id").asText());
    assertThat(text("main")).contains("The repair of n1 did not hold.");
  }

  private void aRepairEndsItsCablesFaultAndNoOther() throws Exception {
    var downs =
        Stream.of(3, 4)
            .map(
                port ->
                    time.minusSeconds(1000L * port)
                        + " leaf2 switchd[88]: nic.c:213 nic_set_carrier: swp"
                        + port
                        + ": setting kernel carrier: down")
            .toList();
    site.ship("/var/log/switches", time, downs, 1);
    eventually(() -> assertThat(site.incidents("kind=cable&state=open")).hasSize(2));

    assertThat(post("/api/repairs", "{'component':'leaf2:swp3','author':'ana'}").status())
        .isEqualTo(201);
    eventually(
        () ->
            assertThat(site.incidents("kind=cable&state=open"))
                .map(open -> open.at("/verdict/suspects/0").asText())
                .containsExactly("leaf2:swp4"));
  }

  /** Undated, so that each import replaces the last. */
  private void inventory(String serialOfN2) throws IOException {
    var rows =
        IntStream.range(0, 64)
            .mapToObj(n -> "n" + n + ",cxi0,sw" + n / 8 + "," + (n == 2 ? serialOfN2 : "S1" + n))
            .collect(joining("\n", "node,device,switch,nic_serial\n", "\n"));
    cli("inventory", Files.writeString(folder.resolve("inventory.csv"), rows)).succeeded();
  }

  private static String job(int id, Instant end, String nodes) {
    return id + "|u" + id + "|FAILED|" + end.minusSeconds(600) + "|" + end + "|" + nodes;
  }

  private static List<String> nodeFailure(int job, Instant end) {
    var lines = new ArrayList<>(List.of("srun: error: Node failure on n1"));
    lines.addAll(CrayMpichOutput.stack("" + job, 0, "n0", "UNDELIVERABLE", end));
    return lines;
  }

  private static List<String> errors(Instant at, int nodes) {
    return CrayMpichOutput.burst("7", nodes, at);
  }

  private List<String> heard() {
    return hooks.bodies("/hook").stream().map(body -> body.path("status").asText()).toList();
  }

  private JsonNode row(String node) {
    return get("/api/nodes")
        .path("nodes")
        .valueStream()
        .filter(row -> row.path("node").asText().equals(node))
        .findAny()
        .orElseThrow();
  }

  private void assertRefused(int status, String naming, String path, String body) {
    var answer = post(path, body);
    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.json().path("error").asText()).contains(naming);
  }

  private Http post(String path, String body) {
    return Http.send("POST", site.http, path, body.replace('\'', '"'));
  }

  private JsonNode get(String path) {
    return Http.get(site.http, path).json();
  }

  private Cli cli(Object... arguments) {
    return Cli.run(
        Stream.concat(Stream.of(arguments), Stream.of("--config", site.configFile)).toArray());
  }

  /** Fills in a form, sends it, and waits for the next page. */
  private void submit(String form, Map<String, String> values) {
    var page = browser.findElement(By.tagName("main"));
    browser
        .findElements(By.cssSelector(form + ":not([open]) > summary"))
        .forEach(WebElement::click);
    values.forEach(
        (name, value) -> {
          var field = field(form, name);
          if (!field.getTagName().equals("select")) {
            field.clear();
          }
          field.sendKeys(value);
        });
    browser.findElement(By.cssSelector(form + " button.primary")).click();
    eventually(() -> assertThat(browser.findElement(By.tagName("main"))).isNotEqualTo(page));
  }

  private WebElement field(String form, String name) {
    return browser.findElement(By.cssSelector(form + " [name=" + name + "]"));
  }

  private void screenshots(String name) throws IOException {
    for (int width : List.of(390, 1280)) {
      browser.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", width, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
      Files.write(
          Files.createDirectories(Path.of("target/screenshots"))
              .resolve(name + "-" + width + ".png"),
          browser.getScreenshotAs(OutputType.BYTES));
      assertThat(browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
          .as(name + " at " + width)
          .isEqualTo(true);
    }
  }

  private void open(String path) {
    browser.get("http://127.0.0.1:" + site.http + path);
  }

  private String text(String selector) {
    return browser.findElement(By.cssSelector(selector)).getText();
  }

  private static void eventually(ThrowingRunnable assertion) {
    await()
        .pollInterval(Duration.ofMillis(300))
        .atMost(Deployment.PATIENCE)
        .ignoreExceptions()
        .untilAsserted(assertion);
  }
}
