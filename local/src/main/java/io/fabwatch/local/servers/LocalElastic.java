package io.fabwatch.local.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.ingest.text.FileWrites;
import io.fabwatch.local.host.Folders;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A one-node Elasticsearch as a child process that cannot outlive this one. */
public final class LocalElastic implements AutoCloseable {
  private static final Duration START_TIMEOUT = Duration.ofMinutes(5);
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(30);

  /**
   * The server runs only while the pipe to its standard input is open. The kernel closes that pipe
   * however this process ends, kill -9 included.
   */
  private static final String RUN_UNTIL_INPUT_CLOSES =
      """
      exec 3<&0
      "$@" </dev/null 3<&- &
      server=$!
      (read -r _ <&3; kill "$server" 2>/dev/null) &
      wait "$server"
      """;

  private final Process process;
  private final Path log;
  private final URI url;
  private volatile boolean closing;

  /** Starts the server with any further {@code -Ename=value}, and does not wait for it. */
  public LocalElastic(ElasticHome home, int port, String... arguments) throws IOException {
    log = home.folder().resolve("elasticsearch.log");
    url = URI.create("http://" + Ports.LOOPBACK + ":" + port);
    Path temporary = Files.createDirectories(home.folder().resolve("tmp"));
    FileWrites.text(home.program().resolve("config/elasticsearch.yml"), settings(port));
    List<String> command = new ArrayList<>();
    if (Folders.isRoot()) {
      home.disown();
      command.addAll(
          List.of(
              "setpriv",
              "--reuid=" + ElasticHome.NOBODY,
              "--regid=" + ElasticHome.NOBODY,
              "--clear-groups"));
    }
    command.addAll(
        List.of(
            "sh",
            "-c",
            RUN_UNTIL_INPUT_CLOSES,
            "elasticsearch",
            "bash",
            home.program().resolve("bin/elasticsearch").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(home.program().toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(Set.of("PATH", "LANG", "LC_ALL", "TZ", "ES_JAVA_OPTS"));
    environment.put("ES_JAVA_HOME", System.getProperty("java.home"));
    environment.merge("ES_JAVA_OPTS", "-Xms512m -Xmx512m", (given, heap) -> heap + " " + given);
    environment.put("ES_TMPDIR", temporary.toString());
    process = builder.start();
  }

  private static String settings(int port) {
    return String.join(
        "\n",
        "cluster.name: fabwatch",
        "node.name: local",
        "discovery.type: single-node",
        "network.host: " + Ports.LOOPBACK,
        "http.port: " + port,
        "transport.port: 0",
        "path.data: ../data",
        "xpack.security.enabled: false",
        // A workstation's disk is often over 90% full, at which no index would be allocated.
        "cluster.routing.allocation.disk.threshold_enabled: false",
        "");
  }

  public URI url() {
    return url;
  }

  /** Returns once the stored indices can be searched. */
  public void awaitReady() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(START_TIMEOUT);
    try (ElasticClient elastic = new ElasticClient(List.of(url), null, null)) {
      while (process.isAlive() && Instant.now().isBefore(deadline)) {
        try {
          elastic.call("GET", "/_cluster/health?wait_for_status=yellow&timeout=5s", null);
          return;
        } catch (IOException notYet) {
          Thread.sleep(250);
        }
      }
    }
    throw failure(
        process.isAlive()
            ? "did not start in " + START_TIMEOUT.toMinutes() + " minutes"
            : "did not start");
  }

  /** Waits for the server to end, which it should not do by itself. */
  public void watch() throws IOException, InterruptedException {
    int code = process.waitFor();
    if (!closing) {
      throw failure("exited with code " + code);
    }
  }

  private IOException failure(String what) throws IOException {
    List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
    return new IOException(
        "Elasticsearch "
            + what
            + "; "
            + log
            + " ends:\n"
            + String.join("\n", lines.subList(Math.max(0, lines.size() - 8), lines.size())));
  }

  @Override
  public void close() throws IOException {
    closing = true;
    List<ProcessHandle> family = process.descendants().toList();
    process.getOutputStream().close();
    try {
      process.waitFor(STOP_TIMEOUT.toSeconds(), TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    family.forEach(ProcessHandle::destroyForcibly);
  }
}
