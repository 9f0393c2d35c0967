package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a table of cables to the pages and commands that show one down. The lines are simulated. */
class FabricIT {
  private static final String CABLES =
      """
      switch,switch_port,node,device,peer_switch,peer_port,cable_serial
      tor1,Ethernet1/1,n1,mlx5_0,,,A1
      tor1,Ethernet9,,,<b>agg</b>,1,
      tor2,Ethernet1/1,n2,mlx5_0,,,
      tor2,Ethernet2/1,n3,mlx5_0,,,
      tor2,Ethernet9,,,<b>agg</b>,2,
      """;

  private final Instant time = Instant.now().truncatedTo(ChronoUnit.SECONDS).minusSeconds(60);

  @TempDir Path folder;
  private Installation site;

  @Test
  void aLinkThatIsDownShowsWithItsJobsUntilItIsUp() throws Exception {
    try (var all = new Lifecycle()) {
      site = all.own(new Installation("fabric-pages", folder));
      new Pipeline(
              site.config.with(ConfigKey.TOPIC_PARTITIONS, 4),
              Set.of(Role.STREAMS, Role.SINK, Role.CONSOLE))
          .start(all);
      assertThat(load("inventory", CABLES).out()).contains("3 nodes, and the cables of 2 switches");
      load(
          "jobs",
          "JobID|Start|End|NodeList\n7|"
              + time.minusSeconds(600)
              + "|Unknown|n[1-2]\n8|"
              + time
              + "|Unknown|n3\n");
      change(time, "Ethernet1/1", "down");
      eventually(
          () -> {
            JsonNode fault = api("/api/fabric").at("/faults/0");
            assertThat(fault.path("condition").asText()).isEqualTo("down");
            assertThat(fault.path("parts"))
                .map(JsonNode::asText)
                .containsExactly("tor1:Ethernet1/1", "n1:mlx5_0");
            assertThat(fault.path("running_jobs")).map(JsonNode::asText).containsExactly("7");
          });

      assertThat(run("down").out())
          .contains("tor1 port Ethernet1/1 to n1 mlx5_0", "1 down, 0 erring");
      assertThat(run("down", "--format=json").json().path("faults")).hasSize(1);
      assertThat(run("links").out()).containsPattern("tor1:Ethernet1/1 to n1:mlx5_0 .* down");
      assertThat(api("/api/links").at("/links/0/faults").asInt()).isEqualTo(1);
      assertThat(api("/api/links/n1:mlx5_0").at("/incidents/total").asInt()).isEqualTo(1);
      assertThat(api("/api/links/tor2:Ethernet9").path("running_jobs"))
          .map(JsonNode::asText)
          .containsExactly("7");
      assertThat(api("/api/switches/TOR1").at("/ports/1/condition").asText()).isEqualTo("down");
      assertThat(api("/api/switches/tor2").at("/incidents/total").asInt()).isZero();
      assertThat(Http.get(site.http, "/api/switches/tor9").status()).isEqualTo(404);
      for (String page :
          List.of(
              "/fabric?job=7",
              "/switches/tor1",
              "/links/tor1:Ethernet9",
              "/switches/%3Cb%3Eagg%3C/b%3E")) {
        assertThat(Http.get(site.http, page).body())
            .contains("&lt;b&gt;agg")
            .doesNotContain("<b>agg");
      }

      change(time.plusSeconds(30), "Ethernet1/1", "up");
      var moved =
          load("inventory", CABLES.replace("1/1,n1", "3/1,n1"), "--changes", "--valid-from=now");
      assertThat(moved.err())
          .contains("- tor1:Ethernet1/1 to n1:mlx5_0", "+ tor1:Ethernet3/1 to n1:mlx5_0");
      assertThat(moved.out()).contains("0 nodes, and the cables of 1 switch.");
      eventually(
          () -> {
            assertThat(api("/api/fabric").path("faults").findValuesAsText("condition"))
                .doesNotContain("down");
            assertThat(api("/api/links/n1:mlx5_0").path("cabling").findValuesAsText("to"))
                .containsExactly("tor1:Ethernet1/1", "tor1:Ethernet3/1");
          });
    }
  }

  private void change(Instant at, String port, String state) throws Exception {
    var line =
        at
            + " tor1 Ebra: %LINEPROTO-5-UPDOWN: Line protocol on Interface "
            + port
            + ", changed state to "
            + state;
    site.ship("/var/log/" + state, at, List.of(line), 1);
  }

  private JsonNode api(String address) {
    return DescribedApi.get(site.http, address).json();
  }

  private Cli load(String command, String text, String... options) throws IOException {
    var file = Files.writeString(folder.resolve(command + ".txt"), text);
    return run(
        Stream.concat(Stream.of(command, file.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  private Cli run(String... arguments) {
    return Cli.run(
            Stream.concat(Stream.of(arguments), Stream.of("--config=" + site.configFile)).toArray())
        .succeeded();
  }

  private static void eventually(Runnable check) {
    await().atMost(Duration.ofSeconds(90)).ignoreExceptions().untilAsserted(check::run);
  }
}
