package io.fabwatch.app.cli;

import io.fabwatch.ingest.counters.CollectorLine;
import io.fabwatch.ingest.counters.SysfsCounters;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "counters",
    description = "Take snapshots of ports' error counters.",
    subcommands = CountersCommand.Collect.class)
final class CountersCommand {
  @Command(
      name = "collect",
      description = "Print this node's port counters, from sysfs, as lines to ship or analyze.")
  static final class Collect implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin NodeOptions options;

    @Override
    public Integer call() {
      Path sysfs = options.sysfs;
      List<CollectorLine> ports =
          SysfsCounters.read(sysfs, options.node(), Instant.now().truncatedTo(ChronoUnit.SECONDS));
      Terminal terminal = Terminal.of(command);
      ports.forEach(port -> terminal.print(port.text()));
      if (ports.isEmpty()) {
        terminal.say(
            "no counter was found in " + sysfs + "/class/cxi or " + sysfs + "/class/infiniband");
      }
      return Fabwatch.RAN;
    }
  }
}
