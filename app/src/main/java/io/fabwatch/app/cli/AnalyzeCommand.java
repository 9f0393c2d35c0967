package io.fabwatch.app.cli;

import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.console.html.AnswerView;
import io.fabwatch.console.html.Standalone;
import io.fabwatch.console.report.AnalysisReport;
import io.fabwatch.core.action.PartsInFiles;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "analyze", description = "Print the incidents in some logs. Needs no servers.")
final class AnalyzeCommand implements Callable<Integer> {
  enum Format {
    TEXT,
    JSON,
    HTML
  }

  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin RecordOptions records;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (default), json, or html as one self-contained file.")
  Format format = Format.TEXT;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Logs or folders of logs; - is standard input.")
  List<String> files = List.of();

  @Override
  public Integer call() {
    Terminal terminal = Terminal.of(command);
    SiteConfig site = options.site();
    ParseSettings parsing = site.parsing().withErrorText();
    Inventories inventories =
        new Inventories(RecordOptions.inventory(records.inventoryFiles, site, terminal));
    List<Job> jobs = RecordOptions.jobs(records.jobFiles, site);
    Analysis analysis =
        new Analysis(new IncidentAnalyzer(site.policy(), parsing.catalogue()), inventories, jobs);
    RepairFiles given = records.repairs(site);
    Repairs repairs = given.applyTo(analysis, inventories, jobs);
    LogFiles logs = new LogFiles(terminal);
    logs.parseForCounting(files, parsing, analysis::observe);
    if (logs.allRefused()) {
      return logs.exitCode();
    }
    AnalysisReport answer =
        new AnalysisReport(
            analysis.finish(),
            Stream.of(LineOutcome.values())
                .collect(Collectors.toMap(outcome -> outcome, logs::count)),
            repairs);
    // One job's logs need not know every part that a site has repaired.
    given
        .unknownTo(new PartsInFiles(inventories, jobs, answer.result().incidents()))
        .forEach(terminal::say);
    switch (format) {
      case TEXT -> terminal.print(answer.text());
      case JSON -> terminal.print(answer.json(), true);
      case HTML ->
          terminal.print(
              Standalone.page(
                  "Analysis",
                  new AnswerView(jobs, inventories, site.policy().gap(), site.times().zone())
                      .draw(answer, logs.problems())));
    }
    answer.result().setAside().forEach(failure -> terminal.say(failure.text()));
    return answer.result().setAside().isEmpty() ? logs.exitCode() : Fabwatch.FAILED;
  }
}
