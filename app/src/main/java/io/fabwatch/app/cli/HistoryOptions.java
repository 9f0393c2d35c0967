package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNull;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.console.bundle.CaseEvidence;
import io.fabwatch.console.bundle.FileEvidence;
import io.fabwatch.console.bundle.StoredEvidence;
import io.fabwatch.console.report.StoredHistory;
import io.fabwatch.core.action.PartsInFiles;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.history.History;
import io.fabwatch.history.HistorySource;
import io.fabwatch.history.InvalidComparison;
import io.fabwatch.history.JobSelection;
import io.fabwatch.ingest.files.MaintenanceFile;
import io.fabwatch.ingest.jobs.JobRuns;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where history comes from: the store, or, once any file is named, the files alone. */
final class HistoryOptions {
  /** Prints a report. */
  interface Report {
    void print(History history) throws IOException;
  }

  @Mixin SiteOptions options;
  @Mixin ElasticOptions store;
  @Mixin RecordOptions records;
  @Mixin FilterOptions filters;

  @Option(
      names = "--maintenance",
      paramLabel = "FILE",
      description = "With files: maintenance windows to leave out, as JSON; may be repeated.")
  List<String> maintenanceFiles = new ArrayList<>();

  @Parameters(
      paramLabel = "FILE",
      description = "Logs or folders of logs, to read with --jobs in place of the store.")
  List<String> files = List.of();

  /** False for a report that does not weigh failures against work. */
  boolean needsJobs = true;

  /** Whether the command needs the accounts of stored jobs. */
  boolean withAccounts;

  /** Writes something that needs events too. */
  interface CaseReport {
    void print(History history, CaseEvidence evidence) throws IOException;
  }

  /** Returns the exit code. The question is put first, so that a bad one costs no reading. */
  int read(Terminal terminal, BiFunction<JobSelection, Times, Report> question) throws IOException {
    return read(
        terminal, false, question.andThen(report -> (history, evidence) -> report.print(history)));
  }

  int readWithEvents(Terminal terminal, BiFunction<JobSelection, Times, CaseReport> question)
      throws IOException {
    return read(terminal, true, question);
  }

  private int read(
      Terminal terminal, boolean withEvents, BiFunction<JobSelection, Times, CaseReport> question)
      throws IOException {
    SiteConfig site = options.site();
    LogFiles logs = new LogFiles(terminal);
    try {
      CaseReport report =
          question.apply(filters.selection(options.cluster, site.times()), site.times());
      if (Stream.of(
              files,
              records.jobFiles,
              records.inventoryFiles,
              records.repairFiles,
              maintenanceFiles)
          .allMatch(List::isEmpty)) {
        ServerConfig servers = store.servers(site.config());
        try (ElasticClient elastic = servers.elastic();
            StoredHistory past = new StoredHistory(elastic, servers.indices(), withAccounts)) {
          report.print(new History(past), new StoredEvidence(elastic, servers.indices()));
        }
      } else {
        fromFiles(site, logs, terminal, withEvents, report);
      }
    } catch (InvalidComparison e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
    return logs.exitCode();
  }

  private void fromFiles(
      SiteConfig site, LogFiles logs, Terminal terminal, boolean withEvents, CaseReport report)
      throws IOException {
    if (store.given()) {
      throw new BadInput("name either Elasticsearch or files, not both");
    }
    if (needsJobs && records.jobFiles.isEmpty() && !withEvents) {
      throw new BadInput("history from files needs --jobs FILE, since healthy jobs count too");
    }
    List<Maintenance> windows =
        maintenanceFiles.stream()
            .flatMap(file -> MaintenanceFile.read(file, site.times()).stream())
            .toList();
    RepairFiles repairs = records.repairs(site);
    List<Nic> nics = RecordOptions.inventory(records.inventoryFiles, site, terminal);
    List<Job> jobs = JobRuns.merge(RecordOptions.jobs(records.jobFiles, site));
    ParseSettings parsing = site.parsing();

    Inventories inventories = new Inventories(nics);
    Analysis analysis =
        new Analysis(new IncidentAnalyzer(site.policy(), parsing.catalogue()), inventories, jobs);
    repairs.applyTo(analysis, inventories, jobs);
    FileEvidence evidence = new FileEvidence(inventories, withEvents ? jobs : List.of());
    Consumer<Event> observer = analysis::observe;
    logs.parse(files, parsing, withEvents ? observer.andThen(evidence::observe) : observer);
    Analysis.Result result = analysis.finish();
    result.setAside().forEach(failure -> terminal.say(failure.text()));
    List<String> unknown =
        repairs.unknownTo(new PartsInFiles(inventories, jobs, result.incidents()));
    if (!unknown.isEmpty()) {
      throw BadInput.listing(unknown, "repair");
    }
    HistorySource source =
        new HistorySource.InMemory(
            nics, windows, result.incidents(), jobs, List.of(), repairs.repairs());
    report.print(new History(source), evidence);
  }
}
