package io.fabwatch.app.cli;

import io.fabwatch.console.action.ActionReports;
import io.fabwatch.console.action.IncidentProgress;
import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.report.ActionReportJson;
import io.fabwatch.console.report.ActionText;
import io.fabwatch.console.web.ConsoleQueries;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.ActionRequest;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.history.CorrectionRate;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.sinkelastic.query.SearchFilter;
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
    name = "incident",
    description = "Show, acknowledge, note, correct and resolve stored incidents.",
    subcommands = {
      IncidentCommand.Show.class,
      IncidentCommand.Acknowledge.class,
      IncidentCommand.Note.class,
      IncidentCommand.Correct.class,
      IncidentCommand.Resolve.class,
      IncidentCommand.Corrections.class
    })
final class IncidentCommand {
  /** A subcommand about one incident. */
  abstract static class OnIncident implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin ActionOptions shared;

    @Parameters(paramLabel = "ID", description = "The incident's id, or one that it had.")
    String id = "";

    Incident find(ConsoleQueries queries) throws IOException {
      return queries
          .incidents()
          .byId(id)
          .orElseThrow(() -> new BadInput("no incident has the id " + InvalidField.quoted(id)));
    }
  }

  @Command(name = "show", description = "Print an incident with its actions and repairs.")
  static final class Show extends OnIncident {
    @Override
    public Integer call() throws IOException, InterruptedException {
      return shared.run(queries -> print(find(queries), queries));
    }

    private void print(Incident incident, ConsoleQueries queries) throws IOException {
      IncidentProgress progress =
          IncidentProgress.of(
              incident, queries.actions().trails().of(incident), queries.actions().repairs());
      if (shared.format == TextOrJson.JSON) {
        Terminal.of(command).print(ActionReportJson.incident(incident, progress), true);
      } else {
        Terminal.of(command).print(ActionText.of(incident, progress));
      }
    }
  }

  /** A subcommand that records the action of its own name. */
  abstract static class Act extends OnIncident {
    @Mixin ActionOptions.Entry entry;

    ActionRequest request() {
      return ActionRequest.of(command.name(), entry.author, entry.text, null, null);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
      return shared.run(
          queries -> {
            ActionRequest request = request();
            print(shared.recorder(queries).act(find(queries), request, Instant.now()));
          });
    }

    private void print(Recorder.Recorded<Action> done) {
      shared.print(done, ActionJson::of, ActionText::of, Terminal.of(command));
    }
  }

  @Command(name = "acknowledge", description = "Take an incident, and tell the receivers.")
  static final class Acknowledge extends Act {}

  @Command(name = "note", description = "Add --text to an incident's trail.")
  static final class Note extends Act {}

  @Command(name = "resolve", description = "Resolve an incident and its page by hand.")
  static final class Resolve extends Act {}

  @Command(name = "correct", description = "Say what the cause was. History counts that instead.")
  static final class Correct extends Act {
    @Option(
        names = "--kind",
        required = true,
        paramLabel = "KIND",
        description = "A kind of verdict, such as node.")
    String kind = "";

    @Option(
        names = "--suspects",
        paramLabel = "NAMES",
        description = "A hostlist, switches, or a cable's end, with commas between.")
    @Nullable String suspects;

    @Override
    ActionRequest request() {
      return ActionRequest.of(command.name(), entry.author, entry.text, kind, suspects);
    }
  }

  @Command(
      name = "corrections",
      description = "Print how often each kind of verdict was corrected.")
  static final class Corrections implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin ActionOptions shared;

    @Option(names = "--from", paramLabel = "TIME", description = "Only incidents since then.")
    @Nullable String from;

    @Option(names = "--to", paramLabel = "TIME", description = "Only incidents until then.")
    @Nullable String to;

    @Override
    public Integer call() throws IOException, InterruptedException {
      SearchFilter filter =
          SearchFilter.ANY
              .inCluster(shared.options.cluster)
              .during(shared.time("--from", from), shared.time("--to", to));
      return shared.run(
          queries ->
              print(new ActionReports(queries.scanner(), queries.actions()).corrections(filter)));
    }

    private void print(List<CorrectionRate> rates) {
      Terminal terminal = Terminal.of(command);
      if (shared.format == TextOrJson.JSON) {
        terminal.print(ActionReportJson.corrections(rates), true);
      } else if (rates.isEmpty()) {
        terminal.say("no incidents");
      } else {
        terminal.print(ActionText.of(rates));
      }
    }
  }
}
