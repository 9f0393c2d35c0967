package io.fabwatch.app.cli;

import io.fabwatch.core.inventory.Nic;
import io.fabwatch.ingest.inventory.Sysfs;
import io.fabwatch.ingest.inventory.SysfsCsv;
import io.fabwatch.ingest.match.ParseSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
    name = "collect",
    description = "Print this node's NICs, from sysfs, as CSV for 'fabwatch inventory -'.")
final class CollectCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @CommandLine.Mixin NodeOptions options;

  @Override
  public Integer call() {
    Path sysfs = options.sysfs;
    // The cluster is not printed: the import decides it.
    List<Nic> nics = Sysfs.read(sysfs, ParseSettings.DEFAULT_CLUSTER, options.node());
    Terminal terminal = Terminal.of(command);
    terminal.print(SysfsCsv.write(nics));
    if (nics.isEmpty()) {
      terminal.say("no NIC was found in " + sysfs + "/class/cxi or " + sysfs + "/class/infiniband");
    }
    return Fabwatch.RAN;
  }
}
