package io.fabwatch.app.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.schemas.json.PublicJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Does once what the short commands do, so that the launcher can learn which classes to load ahead
 * of time. It connects to nothing.
 */
public final class ClassListRun {
  private ClassListRun() {}

  /** The argument is an empty folder. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    String logs = folder.resolve("logs").toString();
    String jobs =
        "--jobs="
            + Files.writeString(
                folder.resolve("jobs"),
                "JobID|Start|End|NodeList\n1000|2025-01-01T00:00:00|2025-01-02T00:00:00|nid[100000-100031]\n");
    String inventory =
        "--inventory="
            + Files.writeString(
                folder.resolve("nodes.csv"), "node,shs\nnid100000,1\nnid100001,2\n");
    run("simulate", "ordinary", logs, "--jobs=4", "--nodes=1");
    run("parse", logs);
    run("analyze", logs);
    run("analyze", "--format=json", jobs, inventory, logs);
    run("compare", "--by=shs", "--before=1", "--after=2", jobs, inventory, logs);
    run("nodes", "--format=json", jobs, logs);
    new ServerConfig(Config.load(null, Map.of())).elastic().close();
    new ObjectMapper().readTree(new ObjectMapper().writeValueAsBytes(PublicJson.object()));
  }

  private static void run(String... command) throws IOException {
    StringWriter said = new StringWriter();
    if (Fabwatch.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(said), command)
        != Fabwatch.RAN) {
      throw new IOException(command[0] + " failed: " + said);
    }
  }
}
