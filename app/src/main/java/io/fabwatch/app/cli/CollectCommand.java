package io.fabwatch.app.cli;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.inventory.Sysfs;
import io.fabwatch.ingest.inventory.SysfsCsv;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.host.Folders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "collect",
    description = "Print this node's NICs, from sysfs, as CSV for 'fabwatch inventory -'.")
final class CollectCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;

  @Option(names = "--sysfs", paramLabel = "DIR", description = "Root of sysfs (default: /sys).")
  Path sysfs = Path.of("/sys");

  @Option(
      names = "--node",
      paramLabel = "NAME",
      description = "The node's name (default: this machine's).")
  @Nullable String name;

  @Override
  public Integer call() {
    String given = name == null ? Folders.hostName() : name;
    String node = Hosts.canonical(given);
    if (node == null) {
      throw new BadInput("'" + given + "' is not a host name; give one with --node");
    }
    // The cluster is not printed: the import decides it.
    List<Nic> nics = Sysfs.read(sysfs, ParseSettings.DEFAULT_CLUSTER, node);
    Terminal terminal = Terminal.of(command);
    terminal.print(SysfsCsv.write(nics));
    if (nics.isEmpty()) {
      terminal.say("no NIC was found in " + sysfs + "/class/cxi or " + sysfs + "/class/infiniband");
    }
    return Fabwatch.RAN;
  }
}
