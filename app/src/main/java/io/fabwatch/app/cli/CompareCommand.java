package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNull;

import io.fabwatch.console.html.HistoryHtml;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.ComparisonText;
import io.fabwatch.console.report.HistoryCsv;
import io.fabwatch.console.report.HistoryJson;
import io.fabwatch.history.Comparison;
import io.fabwatch.history.ComparisonRequest;
import io.fabwatch.history.Conclusion;
import io.fabwatch.ingest.text.BadInput;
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
  private static final int REGRESSION = 3;
  private static final int UNDECIDED = 4;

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
  ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--fail-on-regression",
      description =
          "Exit with 3 if the later rate is higher, and with 4 if there is too little data.")
  boolean failOnRegression;

  private @Nullable Conclusion conclusion;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    int exit =
        past.read(
            terminal,
            (selection, times) -> {
              ComparisonRequest question =
                  new ComparisonRequest(
                      by, before, after, FilterOptions.time("--at", at, times), selection);
              if (failOnRegression && question.isBaseline()) {
                throw new BadInput("--fail-on-regression needs --after or --at");
              }
              return history -> {
                Comparison comparison = history.compare(question, Instant.now());
                conclusion = comparison.overall().conclusion();
                terminal.print(render(comparison, terminal));
              };
            });
    return failOnRegression && exit == Fabwatch.RAN ? exitOf(requireNonNull(conclusion)) : exit;
  }

  /** Too little data is no go either: a canary that ran nothing must not pass. */
  private static int exitOf(Conclusion conclusion) {
    return switch (conclusion) {
      case LOWER, NO_CLEAR_CHANGE -> Fabwatch.RAN;
      case HIGHER -> REGRESSION;
      case TOO_LITTLE_DATA -> UNDECIDED;
    };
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
