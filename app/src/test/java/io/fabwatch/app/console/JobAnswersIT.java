package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Any id of a job reaches all of it, in the command and in the console. The jobs are simulated. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class JobAnswersIT {
  private static final Instant START =
      Instant.now().minus(Duration.ofHours(3)).truncatedTo(ChronoUnit.HOURS);
  private static final Instant FAULT = START.plusSeconds(1800);

  /** As sacct prints them. An array's id is the raw id of its last task. */
  private static final String RECORDS =
      """
      JobID|JobIDRaw|User|State|Start|End|NodeList|JobName
      710_1|711|ada|COMPLETED|BEGIN|FINISH|n[1-2]|scan
      710_2|712|ada|FAILED|BEGIN|FINISH|n[3-6]|scan
      710_2.batch|712.batch||FAILED|BEGIN|FINISH|n3|batch
      710_3|710|ada|COMPLETED|BEGIN|FINISH|n[7-8]|scan
      720+0|720|bo|FAILED|BEGIN|FINISH|n[10-11]|coupled
      720+1|721|bo|FAILED|BEGIN|FINISH|n[12-13]|coupled
      730|730|cy|TIMEOUT|BEGIN|FINISH|n[20-21]|long
      740|740|di|FAILED|BEGIN|FINISH|n[30-31]|big
      750|750|ed|COMPLETED|BEGIN|FINISH|n[40-41]|fine
      """
          .replace("BEGIN", "" + START.getEpochSecond())
          .replace("FINISH", "" + FAULT.plusSeconds(30).getEpochSecond());

  private Installation site;

  @BeforeAll
  void load() throws Exception {
    Testbed.start();
    site = new Installation("tickets", Testbed.folder(), "topics.partitions: 4").startAll();
    var records = Files.writeString(Testbed.folder().resolve("tickets.sacct"), RECORDS);
    Cli.run("jobs", "--config", site.configFile, "--cluster=east", records).succeeded();
    try (var publisher = new Publisher(site.connection)) {
      publisher.job(
          new Job(
              "west",
              "750",
              null,
              null,
              "flo",
              null,
              null,
              "CANCELLED",
              START.minusSeconds(60),
              FAULT,
              "n1",
              null));
      output(publisher, "slurm-710_2.out", stacks("712", 3));
      output(publisher, "slurm-800_7.out", stacks("808", 50));
      output(publisher, "solver.log", stacks("810", 60));
      output(publisher, "slurm-740.out", List.of("srun: error: n31: task 1: Out Of Memory"));
      for (String host : List.of("n3", "n20")) {
        var time = host.equals("n3") ? FAULT.minusSeconds(5) : START.plusSeconds(60);
        publisher.line(
            new LogLine(
                time,
                "east",
                host,
                "/var/log/messages",
                0L,
                null,
                null,
                "kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN"));
      }
      publisher.flush();
    }
    await()
        .atMost(Duration.ofSeconds(90))
        .untilAsserted(
            () -> {
              assertThat(site.incidents("cluster=east"))
                  .extracting(each -> each.at("/jobs/0").asText() + " " + each.path("page"))
                  .containsExactlyInAnyOrder("710_2 true", "730 false", "800_7 false", "810 false");
              assertThat(site.documents("events", "cluster:east")).hasSize(15);
              assertThat(site.documents("jobs", "cluster:(east OR west)")).hasSize(9);
            });
  }

  @AfterAll
  void stop() {
    site.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "710",
        "710_2",
        "712",
        "712.0",
        "710_2.batch",
        "710_[1-3]",
        "slurm-710_2.out",
        "/home/ada/slurm-710_2.out"
      })
  void anyIdOfATaskReachesItsIncident(String id) {
    var answer = job(id, "--format=json").succeeded().json();

    assertThat(answer.path("outcomes")).hasSize(1);
    assertThat(answer.at("/outcomes/0/job").asText()).isEqualTo("710_2");
    assertThat(answer.at("/outcomes/0/incident/verdict/suspects/0").asText()).isEqualTo("n3");
    assertThat(answer.at("/outcomes/0/faults/0/part").asText()).isEqualTo("n3:cxi0");
  }

  @Test
  void anArrayCountsItsTasksAndItsLastTaskIsNotTheArray() {
    assertThat(job("710").out())
        .startsWith(
            "Job 710 on cluster east is an array. The scheduler recorded 3 tasks: 2 COMPLETED, 1 FAILED.");
    assertThat(job("710_3").out()).startsWith("Job 710_3 completed").doesNotContain("710_2");
  }

  @ParameterizedTest
  @CsvSource({
    "800, 800_7",
    "800_7, 800_7",
    "808, 800_7",
    "808.0, 800_7",
    "slurm-800_7.out, 800_7",
    "solver.log, 810"
  })
  void aJobWithNoRecordIsFoundToo(String id, String job) {
    var page = Http.get(site.http, "/api/jobs/" + id).json();

    assertThat(page.at("/incidents/items/0/jobs/0").asText()).isEqualTo(job);
    assertThat(page.at("/events/total").asInt()).isEqualTo(4);
    assertThat(page.at("/ticket/text").asText()).contains("UNDELIVERABLE on 4 nodes of job " + job);
    assertThat(Http.get(site.http, "/find?q=" + id).status()).isEqualTo(302);
  }

  @ParameterizedTest
  @CsvSource({"710, 4", "710_2, 4", "712, 4", "808, 4", "710_1, 0"})
  void theSearchesTakeAnyId(String id, int events) {
    assertThat(
            Http.get(site.http, "/api/events?class=transport&job=" + id)
                .json()
                .path("total")
                .asInt())
        .isEqualTo(events);
    assertThat(site.incidents("job=" + id)).hasSize(events / 4);
  }

  @Test
  void onePartLeadsToAWholeHeterogeneousJob() {
    assertThat(job("721").out())
        .isEqualTo(job("720+1").out())
        .containsOnlyOnce("Job 720 failed")
        .contains("n[10-11],n[12-13]");
  }

  @Test
  void aJobWithoutAnIncidentGetsItsEnding() {
    var ending = job("740", "--format=json").json().at("/outcomes/0/ending");

    assertThat(ending.path("summary").asText()).contains("memory");
    assertThat(ending.at("/suspects/0").asText()).isEqualTo("n31");
  }

  @Test
  void aHarmlessFaultIsListedButIsNotTheAnswer() {
    assertThat(job("730").out())
        .startsWith("Job 730 reached its time limit")
        .contains("n20:cxi0: CXI_EVENT_LINK_DOWN")
        .doesNotContain("Verdict");
  }

  @Test
  void twoClustersJobsAreNeverMerged() {
    var page = Http.get(site.http, "/api/jobs/750").json();

    assertThat(page.path("runs"))
        .extracting(run -> run.path("user").asText())
        .containsExactly("ed");
    assertThat(page.at("/others/0/cluster").asText()).isEqualTo("west");
    assertThat(Http.get(site.http, "/jobs/750").body())
        .contains("job 750 on west")
        .doesNotContain(">flo<");
    assertThat(job("750").exit()).isEqualTo(2);
    assertThat(job("750").err()).contains("east", "west", "--cluster");
    assertThat(job("750", "--cluster=west").out()).startsWith("Job 750 was cancelled");
  }

  @ParameterizedTest
  @ValueSource(strings = {"71", "710_9", "999.0", "slurm-999.out", "*", "out"})
  void anUnknownJobIsCalledUnknown(String id) {
    assertThat(job(id)).extracting(Cli::exit, Cli::out).containsExactly(2, "");
    assertThat(Http.get(site.http, "/api/jobs/" + id).body()).contains("job " + id + " is unknown");
  }

  private Cli job(Object... arguments) {
    return Cli.run(
        Stream.concat(Stream.of("job", "--config", site.configFile), Stream.of(arguments))
            .toArray());
  }

  private static List<String> stacks(String printedId, int firstNode) {
    return IntStream.range(0, 4)
        .boxed()
        .flatMap(
            rank ->
                CrayMpichOutput.stack(
                    printedId, rank, "n" + (firstNode + rank), "UNDELIVERABLE", FAULT)
                    .stream())
        .toList();
  }

  private static void output(Publisher publisher, String file, List<String> lines) {
    for (int i = 0; i < lines.size(); i++) {
      publisher.line(
          new LogLine(
              FAULT, "east", "login", "/home/ada/" + file, 300L * i, null, null, lines.get(i)));
    }
  }
}
