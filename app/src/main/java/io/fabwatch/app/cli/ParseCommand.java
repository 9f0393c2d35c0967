package io.fabwatch.app.cli;

import io.fabwatch.schemas.json.PublicJson;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "parse",
    description = "Print the events in some logs, one JSON object a line. Needs no servers.")
final class ParseCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Logs or folders of logs; - is standard input.")
  List<String> files = List.of();

  @Override
  public Integer call() {
    Terminal terminal = Terminal.of(command);
    LogFiles logs = new LogFiles(terminal);
    logs.parse(
        files,
        options.site().parsing().withErrorText(),
        event -> terminal.print(PublicJson.of(event), false));
    return logs.exitCode();
  }
}
