package io.fabwatch.app.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.console.web.UploadAnalyzer;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ResourceLock(ConsoleFixture.LOCK)
class ApiIT {
  private static Installation site;

  @BeforeAll
  static void start() throws Exception {
    site = ConsoleFixture.site();
  }

  @Test
  void theOverviewPutsAParentInPlaceOfItsChildren() {
    var overview = get("/api/overview?cluster=default&last=6h");

    assertThat(overview.at("/paging/items"))
        .extracting(incident -> incident.at("/verdict/kind").asText())
        .containsExactly("switch", "job-wide");
    assertThat(overview.at("/period/switches/0/name").asText()).isEqualTo("sw4");
    assertThat(overview.at("/period/nodes")).isEmpty();
    assertThat(overview.at("/activity/total").asInt()).isEqualTo(74);
    assertThat(overview.path("lag_seconds").isNumber()).isTrue();
  }

  @Test
  void anIncidentComesWithItsNodesBySwitchAndItsNodeHours() throws Exception {
    var impact = get("/api/incidents/" + ConsoleFixture.idOf("job=100")).path("impact");

    assertThat(impact.path("node_hours").asDouble()).isEqualTo(32 * 2.0);
    assertThat(impact.path("switches"))
        .extracting(each -> each.path("name").asText())
        .containsExactly("sw0", "sw1");
    assertThat(impact.findValuesAsText("part")).filteredOn("reporter"::equals).hasSize(20);
  }

  @Test
  void pagesOfEventsHoldEachOnceThoughTheirTimesAreEqual() {
    var ids = new ArrayList<String>();
    for (String after = ""; after != null; ) {
      var page = get("/api/events?cluster=default&limit=7&cursor=" + after);
      ids.addAll(page.path("events").findValuesAsText("id"));
      after = page.path("next").textValue();
    }

    assertThat(ids).hasSize(74).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "q=out of memory | 2",
        "q=memory OR * | 0",
        "q=Input/output error | 59",
        "q=cq_error:input | 59",
        "q=npu | 0",
        "q=job id 100 | 20",
        "q=n1 ptlte_not_found | 1",
        "q=cxi_event_link_down n64 | 1",
        "q=Input/output error - UNDELIVERABLE OFI poll failed Fatal error in PMPI_Waitall | 18",
        "signature=undeliverable | 18",
        "q=class:link | 0",
        "q=\"(/ | 0",
        "class=link | 12",
        "signature=UNDELIVERABLE | 18",
        "host=N3.example | 1",
        "job=10* | 0"
      })
  void aSearchIsWordsAndValuesButNeverSyntax(String parameter, int total) {
    String[] parts = parameter.split("=", 2);

    assertThat(
            get("/api/events?cluster=default&"
                    + parts[0]
                    + "="
                    + URLEncoder.encode(parts[1], UTF_8))
                .path("total")
                .asInt())
        .isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "/api/events?limit=1001 | 400 | from 1 to 1000",
        "/api/events?cursor=x | 400 | 'cursor' must be",
        "/api/events?class=red | 400 | transport, link",
        "/api/overview?last=1h&from=2025-01-01 | 400 | not both",
        "/api/overview?from=2025-02-01&to=2025-01-01 | 400 | must be before",
        "/api/overview?from=0001-01-01T00:00:00Z&to=9999-01-01T00:00:00Z | 200 | activity",
        "/?last=999999d | 200 | Events over time",
        "/api/incidents/none | 404 | no incident",
        "/api/jobs/none | 404 | nothing is stored",
        "/api/none | 404 | error",
        "/none | 404 | Not found",
        "/events?last=soon | 400 | must be a duration",
        "/events?utm_source=chat | 200 | Events",
        "/api/nodes/N5.example | 200 | sw0",
        "/api/signatures/PTLTE_NOT_FOUND | 200 | meaning",
        "/api/incidents?job=100 | 200 | job-wide",
        "/api/signatures/cxi_event_link_down | 200 | cxi-driver.",
        "/signatures/UCS_ERR_ENDPOINT_TIMEOUT | 200 | Reported by",
        "/api/incidents?suspect=SW4 | 200 | Switch sw4",
        "/events?q=kept&from=2025-02-01&to=2025-01-01 | 400 | value=\"kept\"",
        "/?cluster=default | 200 | No receiver is set",
        "/api/jobs/200 | 200 | rank-died",
        "/api/compare | 400 | say what to compare",
        "/api/compare?by=shs&before=2.2.0&after=2.3.0 | 200 | too-little-data",
        "/compare?by=shs&before=9 | 200 | no node ever had",
        "/api/nodes | 200 | flagged",
        "/nodes?format=csv | 200 | n64",
        "/nodes?format=html | 200 | sha256-"
      })
  void everyRequestGetsAnAnswerThatSaysWhy(String path, int status, String text) {
    var answer = DescribedApi.get(site.http, path);

    assertThat(answer.body()).contains(text);
    assertThat(answer.status()).isEqualTo(status);
  }

  @Test
  void anUploadIsJudgedWithTheStoredJobRecordAndIsNotKept() {
    var log =
        String.join("\n", CrayMpichOutput.burst("303", 8, ConsoleFixture.NOW.minusSeconds(3600)));

    var incident =
        DescribedApi.send("POST", site.http, "/api/analyze?name=a.out", log)
            .json()
            .at("/incidents/0");

    assertThat(incident.path("user").asText()).isEqualTo("eli");
    assertThat(incident.at("/verdict/evidence/0/file").asText()).isEqualTo("a.out");
    assertThat(site.incidents("job=303&host=n1")).isEmpty();
  }

  @Test
  void aJobsIdBringsItsRecordAndItsNodesSystemLogs() {
    var log = ConsoleFixture.stackWith("").replace("PTLTE_NOT_FOUND", "UNDELIVERABLE");

    var alone = DescribedApi.send("POST", site.http, "/api/analyze", log).json();
    var known = DescribedApi.send("POST", site.http, "/api/analyze?job=301", log).json();

    assertThat(alone.at("/incidents/0/verdict/suspects")).isEmpty();
    assertThat(known.findValuesAsText("user")).contains("cho");
    assertThat(known.path("incidents").toString()).contains("CXI_EVENT_LINK_DOWN", "n64");
    assertThat(known.at("/inputs/0/lines").asInt()).isEqualTo(1);
    assertThat(DescribedApi.send("POST", site.http, "/api/analyze?job=987", log).body())
        .contains("job 987 is unknown");
  }

  @Test
  void anUploadPastItsLimitsIsRefused() throws Exception {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      var megabyte = "x".repeat(1 << 20).getBytes(UTF_8);
      for (int i = 0; i <= UploadAnalyzer.TEXT_LIMIT >> 20; i++) {
        out.write(megabyte);
      }
    }

    assertThat(
            Http.send(
                    "POST",
                    site.http,
                    "/api/analyze",
                    HttpRequest.BodyPublishers.ofByteArray(packed.toByteArray()))
                .body())
        .contains("more than 128 MiB");
    var endless =
        HttpRequest.BodyPublishers.ofInputStream(
            () -> new ByteArrayInputStream(new byte[HttpServer.BODY_LIMIT + 1]));
    assertThat(Http.send("POST", site.http, "/api/analyze", endless).status()).isEqualTo(413);
  }

  @Test
  void aWindowThatCanMatchNothingIsOpenedWithWarningsAndOnlyOnce() {
    var body =
        "{\"switches\": [\"SW9\", \"sw77\"], \"signatures\": [\"undeliverable\", \"TYPO\"], \"duration\": \"1s\", \"author\": \"ops\", \"reason\": \"typos\"}";

    var window = DescribedApi.send("POST", site.http, "/api/maintenance", body).json();

    assertThat(window.path("switches")).extracting(JsonNode::asText).containsExactly("sw9", "sw77");
    assertThat(window.at("/signatures/0").asText()).isEqualTo("UNDELIVERABLE");
    assertThat(window.path("warnings").toString())
        .contains("'sw77'", "'TYPO'")
        .doesNotContain("sw9");
    assertThat(DescribedApi.send("POST", site.http, "/api/maintenance", body).json().path("id"))
        .isEqualTo(window.path("id"));
  }

  @ParameterizedTest
  @CsvSource({
    "cluster=defualt&hosts=n1, of which nothing is stored",
    "hosts=n1&start=2020-01-01T00:00, already over",
    "hosts=n999, inventory does not have",
    "hosts=n%5B1-, must be a hostlist"
  })
  void aMistakenWindowsFormComesBack(String fields, String problem) {
    var answer =
        Http.send(
            "POST", site.http, "/maintenance", fields + "&duration=1h&author=ops&reason=keep+me");

    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.body()).contains(problem, "value=\"keep me\"");
  }

  @Test
  void aWindowMarksItsIncidentAsMutedUntilItEnds() throws Exception {
    var window =
        DescribedApi.send(
                "POST",
                site.http,
                "/api/maintenance",
                "{\"switches\": [\"sw4\"], \"duration\": \"1h\", \"author\": \"ops\", \"reason\": \"recabling\"}")
            .json();
    assertThat(get("/api/overview").path("muted"))
        .extracting(JsonNode::asText)
        .containsExactly(ConsoleFixture.idOf("kind=switch"));

    DescribedApi.send(
        "POST", site.http, "/api/maintenance/" + window.path("id").asText() + "/end", "");
    await().untilAsserted(() -> assertThat(get("/api/overview").path("muted")).isEmpty());
    assertThat(get("/api/maintenance").findValuesAsText("reason")).contains("recabling");
    assertThat(
            Http.send(
                    "POST",
                    site.http,
                    "/api/maintenance",
                    "{\"hosts\": \"n1\", \"duration\": \"1h\"}")
                .body())
        .contains("needs an author");
  }

  private static JsonNode get(String path) {
    var answer = DescribedApi.get(site.http, path);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.json();
  }
}
