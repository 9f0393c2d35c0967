package io.fabwatch.app.cli;

import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.console.report.RankingText;
import io.fabwatch.history.Ranking;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.json.JsonText;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "nodes",
    description = "Rank nodes by how often they were the suspect, from the store or from files.")
final class NodesCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    CSV,
    HTML,
    HOSTLIST
  }

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin HistoryOptions past;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text (default), json, csv, html, or hostlist: the flagged nodes, for --exclude.")
  Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    return past.read(
        terminal, (selection, times) -> history -> print(history.nodes(selection), terminal));
  }

  private void print(Ranking ranking, Terminal terminal) {
    if (format == Format.CSV || format == Format.HOSTLIST) {
      ranking.coverage().warnings().forEach(terminal::say);
    }
    terminal.print(
        switch (format) {
          case TEXT -> new RankingText(ranking).text();
          case JSON -> JsonText.of(HistoryJson.of(ranking), true);
          case CSV -> HistoryCsv.of(ranking);
          case HTML -> Standalone.page(RankingText.TITLE, HistoryHtml.of(ranking));
          case HOSTLIST -> hostlist(ranking.exclude());
        });
  }

  /** Clusters often use the same names, so one list for several would exclude healthy nodes. */
  private static String hostlist(Map<String, String> byCluster) {
    if (byCluster.size() > 1) {
      throw new BadInput(
          "nodes are flagged on "
              + String.join(" and ", byCluster.keySet())
              + "; choose with --cluster");
    }
    return String.join("", byCluster.values());
  }
}
