package io.fabwatch.app.cli;

import static java.util.stream.Collectors.joining;

import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.console.ticket.JobAnswer;
import io.fabwatch.console.ticket.JobAnswers;
import io.fabwatch.console.ticket.TicketJson;
import io.fabwatch.console.ticket.TicketText;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.query.DocumentScanner;
import io.fabwatch.sinkelastic.query.FoundJob;
import io.fabwatch.sinkelastic.query.StoredInventory;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "job",
    description = "Say what became of a job, from the store, in text to paste into a ticket.")
final class JobCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin SiteOptions options;
  @Mixin ElasticOptions store;

  @Parameters(
      paramLabel = "ID",
      description = "Any id of a job, an array, a task or a step; or its output file's name.")
  String id = "";

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
  TextOrJson format = TextOrJson.TEXT;

  @Override
  public Integer call() throws IOException {
    SiteConfig site = options.site();
    ServerConfig servers = store.servers(site.config());
    try (ElasticClient elastic = servers.elastic()) {
      DocumentScanner scanner = new DocumentScanner(elastic, servers.indices());
      JobAnswers answers =
          new JobAnswers(
              new StoredInventory(scanner),
              scanner,
              new IncidentAnalyzer(site.policy(), site.catalogue()),
              site.fileNames());
      JobAnswer answer = answers.answer(only(answers.find(options.cluster, id)), Instant.now());
      ZoneId zone = site.times().zone();
      Terminal terminal = Terminal.of(command);
      if (format == TextOrJson.JSON) {
        terminal.print(TicketJson.of(answer, zone), true);
      } else {
        terminal.print(new TicketText(answer, zone).text());
      }
    }
    return Fabwatch.RAN;
  }

  /** An answer about another job would be worse than none. */
  private FoundJob only(List<FoundJob> found) {
    if (found.isEmpty()) {
      throw new BadInput(JobAnswers.unknown(options.cluster, id));
    }
    if (found.size() > 1) {
      throw new BadInput(
          "'"
              + id
              + "' could mean "
              + found.stream()
                  .map(job -> "job " + job.id() + " on cluster " + job.cluster())
                  .collect(joining(", or "))
              + "; give the id, and choose with --cluster");
    }
    return found.get(0);
  }
}
