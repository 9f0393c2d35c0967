package io.fabwatch.app.cli;

import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.host.Folders;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the collectors that run on a node. */
final class NodeOptions {
  @Option(names = "--sysfs", paramLabel = "DIR", description = "Root of sysfs (default: /sys).")
  Path sysfs = Path.of("/sys");

  @Option(
      names = "--node",
      paramLabel = "NAME",
      description = "The node's name (default: this machine's).")
  @Nullable String name;

  String node() {
    String given = name == null ? Folders.hostName() : name;
    String node = Hosts.canonical(given);
    if (node == null) {
      throw new BadInput("'" + given + "' is not a host name; give one with --node");
    }
    return node;
  }
}
