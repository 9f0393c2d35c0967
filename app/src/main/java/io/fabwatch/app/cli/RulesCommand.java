package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.console.report.CataloguePage;
import io.fabwatch.console.report.UnrecognisedEvents;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.files.ExampleCheck;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.ingest.text.BadInput;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rules",
    description = "List, show and test the catalogue of rules.",
    subcommands = {
      RulesCommand.ListRules.class,
      RulesCommand.Show.class,
      RulesCommand.RunExamples.class
    })
final class RulesCommand {

  @Command(
      name = "list",
      description = "List the rules, or what only a generic rule caught in some logs.")
  static final class ListRules implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;

    @Option(
        names = "--unrecognised",
        arity = "1..*",
        paramLabel = "FILE",
        description = "Group these logs' generic events by template.")
    List<String> files = List.of();

    @Option(names = "--markdown", description = "Print the catalogue page of the manual.")
    boolean markdown;

    @Override
    public Integer call() {
      Terminal terminal = Terminal.of(command);
      ParseSettings settings = options.site().parsing().withErrorText();
      if (!files.isEmpty()) {
        UnrecognisedEvents unrecognised = new UnrecognisedEvents(settings.catalogue());
        LogFiles logs = new LogFiles(terminal);
        logs.parse(files, settings, unrecognised::add);
        terminal.print(unrecognised.report());
        return logs.exitCode();
      }
      terminal.print(
          markdown
              ? CataloguePage.markdown(settings.catalogue())
              : CataloguePage.list(settings.catalogue()));
      return Fabwatch.RAN;
    }
  }

  @Command(name = "show", description = "Show a rule in full.")
  static final class Show implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;

    @Parameters(paramLabel = "ID", description = "A rule's id, which is an event's signature.")
    String id = "";

    @Override
    public Integer call() {
      Rule rule =
          options
              .site()
              .catalogue()
              .rule(id)
              .orElseThrow(
                  () -> new BadInput("no rule has the id '" + id + "'; see 'fabwatch rules list'"));
      Terminal.of(command).print(CataloguePage.describe(rule));
      return Fabwatch.RAN;
    }
  }

  @Command(
      name = "test",
      description = "Run every example, with the whole catalogue loaded. Exits 1 if one fails.")
  static final class RunExamples implements Callable<Integer> {
    @CommandLine.Spec CommandLine.Model.CommandSpec command;
    @Mixin SiteOptions options;

    @Parameters(
        arity = "0..1",
        paramLabel = "DIR",
        description = "Folder of the site's own rules; the same as --rules.")
    @Nullable String folder;

    @Override
    public Integer call() {
      Config config =
          folder == null ? options.config() : options.config().with(ConfigKey.RULES_FOLDER, folder);
      Catalogue catalogue = new SiteConfig(config).catalogue();
      List<String> failures = new ExampleCheck(catalogue).failures();
      Terminal terminal = Terminal.of(command);
      failures.forEach(terminal::print);
      terminal.print(
          Words.count(catalogue.rules().size(), "rule")
              + " tested, "
              + Words.count(failures.size(), "failure"));
      return failures.isEmpty() ? Fabwatch.RAN : Fabwatch.FAILED;
    }
  }
}
