package io.fabwatch.app.security;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Testbed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} where no server is running. */
class CheckTest {
  @TempDir Path folder;

  @Test
  void everyFaultIsNamedInOneRun() throws IOException {
    var closed = "127.0.0.1:" + Testbed.port();
    Files.writeString(
        Files.createDirectory(folder.resolve("rules")).resolve("site.yaml"), "rules: [");
    var config =
        Files.write(
            folder.resolve("site.yaml"),
            List.of(
                "kafka.bootstrap.servers: " + closed,
                "schema.registry.url: http://" + closed,
                "elasticsearch.url: http://" + closed,
                "rules.folder: " + folder.resolve("rules"),
                "streams.state.dir: " + folder.resolve("site.yaml/state")));

    var check = Cli.run("check", "--config", config);

    assertThat(check.exit()).isEqualTo(1);
    assertThat(check.out())
        .contains(
            "fail  rules: " + folder.resolve("rules/site.yaml") + ":",
            "site.yaml is not a folder that",
            "fail  Kafka at " + closed + ": unreachable",
            "fail  registry: ",
            "fail  Elasticsearch: cannot reach");
    assertThat(check.err()).isEqualTo("fabwatch: 5 of 5 checks failed\n");
  }
}
