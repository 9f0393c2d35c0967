package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One installation with a simulated morning on it, which all the console's tests read. */
final class ConsoleFixture {
  static final String LOCK = "showcase";
  static final String MARKUP =
      "<img src=x onerror=\"document.title='run'\"><script>document.title='run'</script> \u202eevil";
  static final Instant NOW = Instant.now().truncatedTo(ChronoUnit.SECONDS);
  private static Installation site;

  private ConsoleFixture() {}

  /**
   * Job 100 fails widely, 200 runs out of memory, 301 to 303 lose a switch, and 400 prints markup.
   */
  static synchronized Installation site() throws Exception {
    if (site == null) {
      Testbed.start();
      // Its incidents must stay open for all the tests, however slow the machine.
      var started =
          Testbed.own(new Installation("console", Testbed.folder(), "correlation.close-after: 1h"))
              .startAll();
      try (var publisher = new Publisher(started.connection)) {
        IntStream.range(0, 256)
            .forEach(
                n ->
                    publisher.nic(
                        new Nic(
                            "default",
                            "n" + n,
                            "csv",
                            "cxi0",
                            0,
                            null,
                            Map.of(
                                "switch",
                                "sw" + n / 16,
                                "nic_address",
                                "0x" + Integer.toHexString(0x100 + n),
                                "shs",
                                "2.2.0"))));
        publisher.nic(new Nic("default", "n255", "csv", "cxi0", 0, NOW, Map.of("shs", "2.3.0")));
        publisher.job(job("100", "ana", "n[0-31]"));
        publisher.job(job("200", "ben", "n[32-63]"));
        publisher.job(job("301", "cho", "n[64-67,96-103]"));
        publisher.job(job("302", "dev", "n[68-71,112-119]"));
        publisher.job(job("303", "eli", "n[72-75,128-135]"));
        publisher.job(job("400", "<b>mallory</b>", "n[200-201]"));
        publisher.flush();
        fail(started, "100", 40, 0, 20, "PTLTE_NOT_FOUND");
        fail(
            started,
            "200",
            25,
            32,
            20,
            "PTLTE_NOT_FOUND",
            "srun: error: n63: task 31: Out Of Memory",
            "srun: Terminating StepId=200.0");
        for (int i = 0; i < 3; i++) {
          fail(started, "30" + (i + 1), 10, 96 + 16 * i, 6, "UNDELIVERABLE");
        }
        IntStream.range(64, 76)
            .forEach(
                n ->
                    publisher.line(
                        new LogLine(
                            ago(10),
                            null,
                            "n" + n,
                            "/var/log/messages",
                            0L,
                            null,
                            null,
                            "kernel: cxi_ss1 0000:41:00.0: cxi0[hsn0] CXI_EVENT_LINK_DOWN")));
        publisher.flush();
      }
      started.ship(
          "/jobs/<i>/slurm-400.out",
          ago(5),
          List.of("srun: error: n201: task 1: Out Of Memory", stackWith(MARKUP)),
          1);
      await()
          .atMost(Duration.ofSeconds(90))
          .untilAsserted(
              () -> {
                assertThat(started.incidents("kind=switch"))
                    .singleElement()
                    .satisfies(parent -> assertThat(parent.path("jobs")).hasSize(3));
                assertThat(started.incidents("kind=rank-died")).hasSize(2);
                assertThat(started.incidents("kind=job-wide&job=100&user=ana")).hasSize(1);
                assertThat(Http.get(started.http, "/api/events").json().path("total").asInt())
                    .isEqualTo(74);
              });
      site = started;
    }
    return site;
  }

  static String stackWith(String text) {
    return "MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error - PTLTE_NOT_FOUND) "
        + text;
  }

  static String idOf(String query) throws Exception {
    return site().incidents(query).get(0).path("id").asText();
  }

  static void fail(
      Installation at,
      String job,
      int minutesAgo,
      int firstNode,
      int nodes,
      String code,
      String... more)
      throws Exception {
    var lines = new ArrayList<>(List.of(more));
    for (int rank = 0; rank < nodes; rank++) {
      lines.addAll(
          CrayMpichOutput.stack(job, rank, "n" + (firstNode + rank), code, ago(minutesAgo)));
    }
    at.ship("/jobs/slurm-" + job + ".out", ago(minutesAgo), lines, 1);
  }

  private static Instant ago(int minutes) {
    return NOW.minus(Duration.ofMinutes(minutes));
  }

  private static Job job(String id, String user, String nodes) {
    return new Job(
        "default", id, null, "solver", user, null, "batch", "FAILED", ago(160), NOW, nodes, null);
  }
}
