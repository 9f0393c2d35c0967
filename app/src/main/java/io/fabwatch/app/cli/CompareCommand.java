package io.fabwatch.app.cli;

import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.ComparisonText;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.ComparisonRequest;
import io.fabwatch.schemas.json.JsonText;
import java.io.IOException;
import java.time.Instant;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    description =
        "Compare the rate of fabric failures across an upgrade, from the store or from files.")
final class CompareCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    CSV,
    HTML
  }

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin HistoryOptions past;

  @Option(names = "--by", paramLabel = "ATTRIBUTE", description = "Of the inventory, such as shs.")
  @Nullable String by;

  @Option(
      names = "--before",
      paramLabel = "VALUE",
      description = "The earlier value. Alone, it gives the baseline.")
  @Nullable String before;

  @Option(names = "--after", paramLabel = "VALUE", description = "The later value.")
  @Nullable String after;

  @Option(
      names = "--at",
      paramLabel = "DATE",
      description = "Compare the jobs before and after this time instead.")
  @Nullable String at;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), json, csv or html.")
  Format format = Format.TEXT;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    return past.read(
        terminal,
        (selection, times) -> {
          ComparisonRequest question =
              new ComparisonRequest(
                  by, before, after, FilterOptions.time("--at", at, times), selection);
          return history ->
              terminal.print(render(history.compare(question, Instant.now()), terminal));
        });
  }

  private String render(Comparison comparison, Terminal terminal) {
    ComparisonText words = new ComparisonText(comparison);
    return switch (format) {
      case TEXT -> words.text();
      case JSON -> JsonText.of(HistoryJson.of(comparison), true);
      case HTML -> Standalone.page(words.title(), HistoryHtml.of(comparison));
      case CSV -> {
        comparison.warnings().forEach(terminal::say);
        yield HistoryCsv.of(comparison);
      }
    };
  }
}
