package io.fabwatch.app.cli;

import io.fabwatch.console.fabric.FabricHtml;
import io.fabwatch.console.fabric.FabricText;
import io.fabwatch.console.fabric.LinkRankingData;
import io.fabwatch.history.LinkHistory;
import io.fabwatch.history.LinkRanking;
import io.fabwatch.schemas.json.JsonText;
import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "links",
    description = "Rank links and switches by how often they failed, from the store or from files.")
final class LinksCommand implements Callable<Integer> {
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
    past.needsJobs = false;
    return past.read(
        terminal,
        (selection, times) ->
            history ->
                terminal.print(text(new LinkHistory(history).rank(selection, Instant.now()))));
  }

  private String text(LinkRanking ranking) {
    return switch (format) {
      case TEXT -> FabricText.of(ranking).stripTrailing();
      case JSON -> JsonText.of(LinkRankingData.json(ranking), true);
      case CSV -> LinkRankingData.csv(ranking);
      case HTML -> FabricHtml.page(ranking);
    };
  }
}
