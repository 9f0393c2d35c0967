package io.fabwatch.app.cli;

import io.fabwatch.console.action.ActionReports;
import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.report.ActionReportJson;
import io.fabwatch.console.report.ActionText;
import io.fabwatch.core.action.Repair;
import io.fabwatch.history.RepairOutcome;
import io.fabwatch.schemas.json.ActionJson;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "repair",
    description = "Record and list the repairs of nodes, cables and switches.",
    subcommands = {RepairCommand.Add.class, RepairCommand.Show.class})
final class RepairCommand {
  @Command(name = "add", description = "Record a repair, which ends the part's fault and strikes.")
  static final class Add implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin ActionOptions shared;
    @Mixin ActionOptions.Entry entry;

    @Parameters(
        paramLabel = "COMPONENT",
        description = "A node, a switch, or a cable's end as SWITCH:PORT or HOST:DEVICE.")
    String component = "";

    @Option(names = "--time", paramLabel = "TIME", description = "When it was done (default: now).")
    @Nullable String time;

    @Override
    public Integer call() throws IOException, InterruptedException {
      Instant when = shared.time("--time", time);
      return shared.run(
          queries ->
              print(
                  shared
                      .recorder(queries)
                      .repair(
                          shared.options.cluster,
                          component,
                          when,
                          entry.author,
                          entry.text,
                          Instant.now())));
    }

    private void print(Recorder.Recorded<Repair> done) {
      shared.print(done, ActionJson::of, ActionText::of, Terminal.of(command));
    }
  }

  @Command(name = "list", description = "Print the repairs, newest first, and whether they held.")
  static final class Show implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin ActionOptions shared;

    @Parameters(arity = "0..1", paramLabel = "COMPONENT", description = "Only this part's.")
    @Nullable String component;

    @Override
    public Integer call() throws IOException, InterruptedException {
      return shared.run(
          queries ->
              print(
                  new ActionReports(queries.scanner(), queries.actions())
                      .repairs(shared.options.cluster, component)));
    }

    private void print(List<RepairOutcome> outcomes) {
      Terminal terminal = Terminal.of(command);
      if (shared.format == TextOrJson.JSON) {
        terminal.print(ActionReportJson.repairs(outcomes), true);
      } else if (outcomes.isEmpty()) {
        terminal.say("no repairs");
      } else {
        outcomes.forEach(outcome -> terminal.print(ActionText.of(outcome)));
      }
    }
  }
}
