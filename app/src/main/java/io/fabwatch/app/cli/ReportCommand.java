package io.fabwatch.app.cli;

import io.fabwatch.console.html.LossHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.LossJson;
import io.fabwatch.console.report.LossText;
import io.fabwatch.history.LossReport;
import io.fabwatch.schemas.json.JsonText;
import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "report",
    description =
        "Add up the node-hours that failures cost, from the store or from files. With --from, also for the period before.")
final class ReportCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin HistoryOptions past;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), json, csv or html.")
  ReportFormat format = ReportFormat.TEXT;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    past.withAccounts = true;
    return past.read(
        terminal,
        (selection, times) -> history -> print(history.losses(selection, Instant.now()), terminal));
  }

  private void print(LossReport report, Terminal terminal) {
    LossText words = new LossText(report);
    if (format == ReportFormat.CSV) {
      words.warnings().forEach(terminal::say);
    }
    terminal.print(
        switch (format) {
          case TEXT -> words.text();
          case JSON -> JsonText.of(LossJson.of(report), true);
          case CSV -> HistoryCsv.of(report);
          case HTML -> Standalone.page(LossText.TITLE, LossHtml.of(report));
        });
  }
}
