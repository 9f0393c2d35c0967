package io.fabwatch.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The collector, on a simulated sysfs. */
class CountersCommandTest {
  @TempDir Path root;

  @Test
  void itPrintsEachPortThatHasCounters() throws IOException {
    write("proc/sys/kernel/random/boot_id", "5e1f00aa-0000-4000-8000-000000000000");
    write("sys/class/cxi/cxi0/device/telemetry/hni_pcs_uncorrected_cw", "17@1741064400.000000123");
    write("sys/class/cxi/cxi0/device/link_restarts/time_0", "1741064300");
    write("sys/class/cxi/cxi0/device/link_restarts/time_1", "1741060000");
    write("sys/class/cxi/cxi0/device/link_restarts/time_2", "0");
    write("sys/class/infiniband/mlx5_0/ports/2/counters/symbol_error", "4");
    write("sys/class/infiniband/mlx5_0/ports/2/counters/link_downed", "0");
    write("sys/class/infiniband/mlx5_0/ports/2/counters/port_xmit_wait", "900");
    write("sys/class/infiniband/mlx5_1/ports/1/counters/symbol_error", "N/A (no PMA)");

    assertThat(collect().replaceAll("time=\\S+Z", "time=T").lines())
        .containsExactly(
            "port-counters: time=T node=cn12 device=cxi0 port=1 boot=5e1f00aa hni_pcs_uncorrected_cw=17 link_restarts=1741060000,1741064300",
            "port-counters: time=T node=cn12 device=mlx5_0 port=2 boot=5e1f00aa link_downed=0 symbol_error=4");
  }

  @Test
  void whatItPrintsIsASnapshot() throws IOException {
    var counter = "sys/class/infiniband/mlx5_0/ports/1/counters/symbol_error";
    write(counter, "4");
    var first = collect().replaceFirst("time=\\S+", "time=2025-03-04T05:00:00Z");
    write(counter, "5004");
    write("snapshots", first + collect().replaceFirst("time=\\S+", "time=2025-03-04T05:05:00Z"));

    assertThat(Cli.run("parse", root.resolve("snapshots").toString()).succeeded().out())
        .contains("counters.erring", "cn12 mlx5_0", "5,000 symbol errors in 5 minutes");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "link_downed",
        "symbol_error",
        "local_link_integrity_errors",
        "link_error_recovery",
        "port_rcv_errors",
        "hni_pcs_uncorrected_cw"
      })
  void aSiteSetsItsOwnLimit(String counter) throws IOException {
    var line =
        "port-counters: time=2025-03-04T05:0%d:00Z node=cn12 device=mlx5_0 " + counter + "=%d\n";
    write("snapshots", line.formatted(0, 0) + line.formatted(1, 2) + line.formatted(2, 3));
    write("site.yaml", "counters: {limits: {" + counter.replace('_', '-') + ": 2}}");

    assertThat(
            Cli.run("parse", "--config", root + "/site.yaml", root + "/snapshots")
                .succeeded()
                .out())
        .hasLineCount(1)
        .contains("that makes 3 in an hour, and the limit is 2");
  }

  @Test
  void analyzeSaysWhenACounterCanTellNothing() throws IOException {
    write(
        "snapshots",
        "port-counters: time=2025-03-04T05:00:00Z node=cn12 device=mlx5_0 symbol_error=65535");

    assertThat(Cli.run("analyze", root + "/snapshots").succeeded().out())
        .contains("warning: A port's counter is full", "cn12 mlx5_0");
  }

  private String collect() {
    return Cli.run("counters", "collect", "--sysfs", root + "/sys", "--node", "CN12.example.org")
        .succeeded()
        .out();
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    Files.writeString(root.resolve(file), text + "\n");
  }
}
