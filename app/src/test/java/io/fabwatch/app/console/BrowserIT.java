package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.faults.FaultProxy;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Chromium;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The console in headless Chromium. Screenshots of every page are left in target/screenshots. */
@ResourceLock(ConsoleFixture.LOCK)
class BrowserIT {
  private static final int LAPTOP = 1280;
  private static final int PHONE = 390;

  private static final String CUT_OFF =
      "return [...document.querySelectorAll(arguments[0])].filter(box => box.scrollWidth > box.clientWidth).length";

  private static final String OVERPRINTED =
      """
      const boxes = [...document.querySelectorAll(".chart text")].map(text => text.getBoundingClientRect());
      return boxes.filter((a, i) => boxes.slice(0, i).some(b =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length;
      """;

  private static Installation site;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() throws Exception {
    browser = Chromium.start();
    site = ConsoleFixture.site();
  }

  @BeforeEach
  void useALaptop() {
    resize(LAPTOP);
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  /** A script's error, a refused inline style and a file that fails to load all end up here. */
  @AfterEach
  void theBrowserComplainedOfNothing() {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
        .extracting(LogEntry::getMessage)
        .isEmpty();
  }

  @Test
  void everyPageFitsItsWindowAndKeepsMarkupAsText() throws Exception {
    var pages =
        new TreeMap<>(
            Map.of(
                "overview",
                "/?last=1h",
                "incidents",
                "/incidents",
                "events",
                "/events?last=1h",
                "job",
                "/jobs/400",
                "node",
                "/nodes/n64?last=6h",
                "signature",
                "/signatures/PTLTE_NOT_FOUND?last=1h",
                "maintenance",
                "/maintenance",
                "analyze",
                "/analyze",
                "empty",
                "/?cluster=none"));
    pages.putAll(
        Map.of(
            "compare", "/compare", "baseline", "/compare?by=shs&before=2.2.0", "lemons", "/nodes"));
    pages.putAll(
        Map.of(
            "fabric",
            "/fabric",
            "switch",
            "/switches/sw4",
            "link",
            "/links/n64:cxi0",
            "bad-links",
            "/links"));
    pages.putAll(
        Map.of(
            "report",
            "/report",
            "bundle",
            "/bundle?code=PTLTE_NOT_FOUND",
            "repairs",
            "/repairs",
            "corrections",
            "/corrections",
            "hooks",
            "/hooks"));
    pages.put("incident-switch", "/incidents/" + ConsoleFixture.idOf("kind=switch"));
    pages.put("incident-rank-died", "/incidents/" + ConsoleFixture.idOf("job=200"));
    pages.put("incident-markup", "/incidents/" + ConsoleFixture.idOf("job=400"));

    for (var page : pages.entrySet()) {
      open(page.getValue());
      screenshot(page.getKey());
      assertNoMarkupRan();
      assertThat(browser.executeScript(CUT_OFF, "html, .scroll")).as(page.getKey()).isEqualTo(0L);
      resize(PHONE);
      screenshot(page.getKey() + "-phone");
      assertThat(browser.executeScript(CUT_OFF, "html"))
          .as(page.getKey() + " on a phone")
          .isEqualTo(0L);
      assertThat(browser.executeScript(OVERPRINTED)).as(page.getKey() + "'s plots").isEqualTo(0L);
      resize(LAPTOP);
    }
    open(pages.get("incident-markup"));
    assertThat(text("main"))
        .contains(
            "<img src=x onerror=", "\\u202eevil", "of <b>mallory</b>", "/jobs/<i>/slurm-400.out");
  }

  @Test
  void theKeyboardLeadsFromTheOverviewToTheAdvice() throws Exception {
    open("/?cluster=default");
    press("j\n");
    eventually(() -> assertThat(text("h1")).startsWith("Switch sw4 failed"));
    assertThat(text(".switch.accused")).contains("sw4");
    assertThat(all(".cell.reporter")).hasSize(30);

    press("c");
    eventually(() -> assertThat(text("article [data-copy]")).isEqualTo("Copied"));
    browser.findElement(By.id("find")).sendKeys(org.openqa.selenium.Keys.CONTROL, "v");
    assertThat(browser.findElement(By.id("find")).getDomProperty("value"))
        .startsWith("Check the switch's power");

    open("/");
    press("/n64\n");
    eventually(() -> assertThat(text("h1")).isEqualTo("Node n64"));
    press("ge");
    eventually(() -> assertThat(text("h1")).isEqualTo("Events"));
  }

  @Test
  void anUpgradeInTheInventoryLeadsToItsComparison() {
    open("/compare");
    browser.findElement(By.linkText("2.2.0 to 2.3.0")).click();

    assertThat(text(".verdict")).contains("2.2.0", "2.3.0");
    assertThat(browser.findElement(By.linkText("CSV")).getDomAttribute("href"))
        .contains("format=csv", "after=2.3.0");
  }

  @Test
  void theThemeIsRemembered() throws Exception {
    open("/");
    var light = browser.findElement(By.tagName("body")).getCssValue("background-color");
    press("t");
    open("/incidents/" + ConsoleFixture.idOf("kind=switch"));
    screenshot("dark");

    assertThat(browser.findElement(By.tagName("body")).getCssValue("background-color"))
        .isNotEqualTo(light);
    press("t");
  }

  @Test
  void filtersAndPagesLiveInTheAddress() {
    open("/events?cluster=default&limit=15");
    browser.findElement(By.linkText("6h")).click();
    browser.findElement(By.name("signature")).sendKeys("UNDELIVERABLE\n");
    eventually(
        () ->
            assertThat(all("tbody tr"))
                .hasSize(15)
                .allMatch(row -> row.getText().contains("UNDELIVERABLE")));
    browser.findElement(By.linkText("Older")).click();

    assertThat(browser.getCurrentUrl())
        .contains("from=", "to=", "signature=UNDELIVERABLE", "cursor=")
        .doesNotContain("last=");
    assertThat(all("tbody tr")).hasSize(3);
  }

  @Test
  void theOverviewShowsANewIncidentWithoutAReload() throws Exception {
    open("/?cluster=live");
    browser.executeScript("window.sameDocument = true");
    assertThat(text("main")).contains("No incident is open");

    try (var publisher = new Publisher(site.connection)) {
      CrayMpichOutput.burst("900", 20, Instant.now())
          .forEach(
              line ->
                  publisher.line(
                      new LogLine(null, "live", null, "slurm-900.out", null, null, null, line)));
      publisher.flush();
    }

    eventually(() -> assertThat(text("main tbody")).contains("job-wide", "900"));
    assertThat(browser.getTitle()).startsWith("(1)");
    assertThat(browser.executeScript("return window.sameDocument")).isEqualTo(true);
  }

  @Test
  void aPastedOrDroppedLogGetsItsVerdict() {
    var log =
        String.join("\n", CrayMpichOutput.burst("7", 20, Instant.now()))
            + "\n"
            + ConsoleFixture.stackWith(ConsoleFixture.MARKUP);
    open("/analyze");
    browser.executeScript(
        "document.querySelector('textarea').value = arguments[0]",
        log + "\nsrun: error: n21: task 21: Out Of Memory");
    browser.findElement(By.cssSelector("#upload button")).click();
    eventually(() -> assertThat(text("main")).contains("rank-died", "pasted:82"));
    assertNoMarkupRan();

    open("/analyze");
    browser.executeScript(
        """
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "slurm-7.out"));
        document.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
        """,
        log);
    eventually(() -> assertThat(text("main")).contains("job-wide", "slurm-7.out:1"));
  }

  @Test
  void aWindowIsOpenedAndEndedWithItsForm() {
    open("/nodes/n250");
    browser.findElement(By.linkText("Mute for maintenance")).click();
    browser.findElement(By.name("author")).sendKeys("ops");
    browser.findElement(By.name("reason")).sendKeys("<b>new cable</b>\n");
    eventually(() -> assertThat(text("tbody")).contains("n250", "<b>new cable</b>", "End now"));

    browser.findElement(By.cssSelector("tbody button")).click();
    eventually(() -> assertThat(text("main")).contains("Nothing is muted", "<b>new cable</b>"));
  }

  @Test
  void theSavedReportNeedsNoServer(@TempDir Path folder) throws Exception {
    var log =
        Files.writeString(
            folder.resolve("slurm-7.out"), ConsoleFixture.stackWith(ConsoleFixture.MARKUP));
    var report =
        Files.writeString(
            folder.resolve("report.html"),
            Cli.run("analyze", "--format", "html", log).succeeded().out());

    browser.get(report.toUri().toString());

    assertThat(text("main")).contains("isolated", "<script>document.title");
    assertNoMarkupRan();
    assertThat(all("[href], [src]")).isEmpty();
    assertThat(browser.findElement(By.className("card")).getCssValue("border-radius"))
        .isEqualTo("8px");
  }

  @Test
  void figuresLookUnknownWhileElasticsearchIsDownAndAWindowStillOpens() throws Exception {
    int port = Testbed.port();
    try (var proxy = new FaultProxy(Testbed.ELASTIC, 1);
        var console = new Lifecycle()) {
      new Pipeline(
              site.config.with(ConfigKey.HTTP_PORT, port).with(ConfigKey.ELASTIC_URL, proxy.url()),
              Set.of(Role.CONSOLE))
          .start(console);
      browser.get("http://127.0.0.1:" + port + "/?cluster=default&host=n255");
      eventually(() -> assertThat(text("main")).contains("No incident is open"));

      proxy.mode = FaultProxy.Mode.DOWN;

      eventually(() -> assertThat(browser.getTitle()).matches("\\(\\?\\) .* old · Overview.*"));
      assertThat(all(".stat strong"))
          .isNotEmpty()
          .allMatch(value -> value.getText().equals("Unknown"));
      assertThat(text(".stat")).contains("Was 0, ", " ago");
      assertThat(text("main")).doesNotContain("No incident is open");
      assertThat(text(".topbar")).contains("Lag unknown", "Not updating");
      assertThat(all(".good")).isEmpty();
      screenshot("stale");
      var opened =
          Http.send(
              "POST", port, "/maintenance", "hosts=n251&reason=in+the+dark&author=ops&duration=1s");
      assertThat(opened.status()).isEqualTo(200);
      assertThat(opened.body()).contains("The window is recorded", "in the dark");

      proxy.mode = FaultProxy.Mode.OPEN;

      eventually(() -> assertThat(text("main")).contains("No incident is open"));
      assertThat(browser.getTitle()).startsWith("Overview");
      assertThat(text(".topbar")).doesNotContain("unknown", "Not updating");
      browser.get("about:blank");
    }
    expectRefusals(503);
  }

  @Test
  void aDoubtfulWindowComesBackWithItsInputAndCanBeInsistedOn() {
    open("/maintenance?switches=sw99");
    browser.findElement(By.name("author")).clear();
    browser.findElement(By.name("author")).sendKeys("ops");
    browser.findElement(By.name("duration")).clear();
    browser.findElement(By.name("duration")).sendKeys("1s");
    browser.findElement(By.name("reason")).sendKeys("not cabled yet\n");

    eventually(() -> assertThat(text("#mistake")).contains("No window was opened", "'sw99'"));
    assertThat(browser.findElement(By.cssSelector("[aria-invalid]")).getDomProperty("value"))
        .isEqualTo("sw99");
    browser.findElement(By.name("anyway")).click();
    new Actions(browser).doubleClick(browser.findElement(By.cssSelector("main button"))).perform();

    eventually(
        () ->
            assertThat(all("tbody tr"))
                .filteredOn(row -> row.getText().contains("not cabled yet"))
                .hasSize(1));
    expectRefusals(400);
  }

  @Test
  void aMistakenComparisonNamesItsFieldAndOffersWhatExists() {
    open("/compare?by=shs&after=2.3.0");

    assertThat(text("#mistake")).contains("'before'").doesNotContain("--");
    assertThat(browser.switchTo().activeElement().getDomAttribute("name")).isEqualTo("before");
    assertThat(all("datalist option"))
        .extracting(option -> option.getDomAttribute("value"))
        .contains("shs", "2.2.0", "default")
        .doesNotContain("nic_address");
  }

  @Test
  void afterBackANewFileIsAnalysedWithoutTheLastTicket(@TempDir Path folder) throws Exception {
    open("/analyze");
    browser
        .findElement(By.name("text"))
        .sendKeys("gpu07:311:402 [3] NCCL INFO Using network Socket");
    browser.findElement(By.name("job")).sendKeys("100\n");
    eventually(
        () ->
            assertThat(text("main"))
                .contains("pasted (1 line)", "stored of job 100", "NCCL uses TCP sockets"));

    browser.navigate().back();
    var log = Files.writeString(folder.resolve("slurm-7.out"), ConsoleFixture.stackWith(""));
    browser.findElement(By.name("file")).sendKeys(log.toString());
    browser.findElement(By.cssSelector("#upload button")).click();

    eventually(() -> assertThat(text("#inputs")).contains("slurm-7.out (1 line)"));
    assertThat(text("main")).doesNotContain("pasted", "job 100", "NCCL");
  }

  @Test
  void aPeriodCanBePinnedAndTheFilterOpensWithinAPhone() {
    resize(PHONE);
    open("/?last=1h&cluster=default");

    browser.findElement(By.id("pin")).click();
    all(".popover summary").get(1).click();

    assertThat(browser.getCurrentUrl())
        .contains("from=", "to=", "cluster=default")
        .doesNotContain("last=");
    var panel = browser.findElement(By.cssSelector(".popover[open] > .card")).getRect();
    assertThat(List.of(panel.getX(), panel.getX() + panel.getWidth()))
        .allMatch(x -> x >= 0 && x <= PHONE);
  }

  /** Takes the answers that a test provoked out of the browser's log. */
  private static void expectRefusals(int status) {
    assertThat(browser.manage().logs().get(LogType.BROWSER).getAll())
        .isNotEmpty()
        .allMatch(entry -> entry.getMessage().contains("status of " + status));
  }

  private static void resize(int width) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
  }

  private static void assertNoMarkupRan() {
    assertThat(all("body img, body script, body b, body i")).isEmpty();
    assertThat(browser.getTitle()).endsWith("fabwatch");
  }

  private static void screenshot(String name) throws IOException {
    Files.write(
        Files.createDirectories(Path.of("target/screenshots")).resolve(name + ".png"),
        browser.getScreenshotAs(OutputType.BYTES));
  }

  private static void open(String path) {
    browser.get("http://127.0.0.1:" + site.http + path);
  }

  private static void press(String keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  private static String text(String selector) {
    return browser.findElement(By.cssSelector(selector)).getText();
  }

  private static List<WebElement> all(String selector) {
    return browser.findElements(By.cssSelector(selector));
  }

  private static void eventually(ThrowingRunnable assertion) {
    await().atMost(Duration.ofSeconds(60)).ignoreExceptions().untilAsserted(assertion);
  }
}
