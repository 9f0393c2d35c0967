package io.fabwatch.app.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.OldIndices;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.Templates;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sink, the console and the commands, on OpenSearch in Elasticsearch's place. */
class OpenSearchIT {
  /** Links the installation to where the user nobody can read it, with only the HTTP module. */
  private static final String LAUNCH =
      """
      set -e
      cp -al "$1" program 2>/dev/null || { rm -rf program; cp -a "$1" program; }
      export OPENSEARCH_JAVA_HOME=$PWD/program/lib/jvm OPENSEARCH_PATH_CONF=$PWD/own OPENSEARCH_TMPDIR=$PWD/own
      home=$PWD/program/libexec/opensearch
      find "$home/modules" -mindepth 1 -maxdepth 1 ! -name transport-netty4 -exec rm -r {} +
      mkdir -p own "$home/plugins"
      cp "$home/config/log4j2.properties" own
      printf '%s\\n' -Xms384m -Xmx384m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC "-Djava.io.tmpdir=$PWD/own" \\
        -javaagent:agent/opensearch-agent.jar >own/jvm.options
      printf '%s\\n' 'discovery.type: single-node' 'network.host: 127.0.0.1' "http.port: $2" 'transport.port: 0' \\
        "path.data: $PWD/own/data" "path.logs: $PWD/own/logs" \\
        'cluster.routing.allocation.disk.threshold_enabled: false' >own/opensearch.yml
      if [ "$(id -u)" = 0 ]; then
        chown -R 65534:65534 own
        exec setpriv --reuid=65534 --regid=65534 --clear-groups "$home/bin/opensearch"
      fi
      exec "$home/bin/opensearch"
      """;

  @TempDir Path folder;

  @Test
  void everythingThatUsesElasticsearchWorks() throws Exception {
    var installed = System.getenv("OPENSEARCH_PREFIX");
    Programs.require(
        installed != null, "set OPENSEARCH_PREFIX to a conda environment that holds opensearch");
    int port = Testbed.port();
    try (var site = new Installation("opensearch", folder);
        var lifecycle = new Lifecycle()) {
      var server =
          new ProcessBuilder("bash", "-c", LAUNCH, "opensearch", installed, "" + port)
              .directory(Files.createDirectory(Testbed.folder().resolve("opensearch")).toFile())
              .redirectErrorStream(true)
              .redirectOutput(new File("target/opensearch.log"))
              .start();
      lifecycle.own(() -> server.destroyForcibly().waitFor());
      var file =
          Files.writeString(
              site.configFile,
              Files.readString(site.configFile).replace(":" + Testbed.ELASTIC, ":" + port));
      var config = Config.load(file.toString(), Map.of());
      new Pipeline(config, Set.of(Role.values())).start(lifecycle);
      await()
          .atMost(Duration.ofMinutes(5))
          .failFast("OpenSearch ended; see target/opensearch.log", () -> !server.isAlive())
          .until(() -> Http.get(port, "/").body().contains("opensearch"));
      var routine = new Routine(folder, file, site.http, List.of());

      routine.awaitReady();
      routine.failAJob(file);
      routine.readTheConsole();
      routine.askHistory(file);
      routine.planMaintenance();
      routine.backfillAndRebuild();
      routine.expire(new ServerConfig(config));
      assertThat(routine.run("check").out())
          .contains("ok    Elasticsearch: searched", "ok    index templates");

      var old = new OldIndices(port, site.prefix);
      old.dropAFieldFromTheTemplate();
      var index = old.create("2020.01");
      assertThat(old.hasTheField(index)).isFalse();
      try (var elastic = new ServerConfig(config).elastic()) {
        new Templates(elastic, new ServerConfig(config).indices()).install();
      }
      assertThat(old.hasTheField(index)).isTrue();

      site.send(Topic.INCIDENTS, site.incidents("job=7").get(0).path("id").asText(), null, null);
      Routine.eventually(() -> assertThat(site.incidents("job=7")).isEmpty());
      assertThat(site.deadLetters()).isEmpty();
    }
  }
}
