package io.fabwatch.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.registry.RegistryException;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line. */
@Command(
    name = "fabwatch",
    description = "Turns the error storms of an HPC interconnect into incidents.",
    mixinStandardHelpOptions = true,
    versionProvider = Fabwatch.Version.class,
    scope = CommandLine.ScopeType.INHERIT)
public final class Fabwatch {
  static final int RAN = 0;
  static final int FAILED = 1;
  static final int BAD_INPUT = 2;

  private static final List<Class<?>> COMMANDS =
      List.of(
          UpCommand.class,
          RunCommand.class,
          CheckCommand.class,
          ParseCommand.class,
          AnalyzeCommand.class,
          JobCommand.class,
          CompareCommand.class,
          NodesCommand.class,
          ReportCommand.class,
          BundleCommand.class,
          LinksCommand.class,
          DownCommand.class,
          ShipCommand.class,
          BackfillCommand.class,
          RebuildCommand.class,
          InventoryCommand.class,
          CountersCommand.class,
          JobsCommand.class,
          IncidentCommand.class,
          RepairCommand.class,
          MaintenanceCommand.class,
          HooksCommand.class,
          DeadLettersCommand.class,
          RulesCommand.class,
          SchemasCommand.class,
          WidenCommand.class,
          CompletionCommand.class,
          SimulateCommand.class,
          BenchmarkCommand.class);

  private Fabwatch() {}

  public static void main(String[] arguments) {
    // picocli would look for converters of these, which no option has.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    if (arguments.length > 0 && Set.of("analyze", "parse").contains(arguments[0])) {
      Thread ahead = new Thread(Catalogue::builtIn, "catalogue loader");
      ahead.setDaemon(true);
      ahead.start();
    }
    PrintWriter err = writer(new FileOutputStream(FileDescriptor.err));
    StandardOutput out = new StandardOutput(err);
    int exit = run(writer(out), err, arguments);
    System.exit(exit == RAN && out.failed() ? FAILED : exit);
  }

  /** Runs a command and returns its exit code. */
  public static int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      return commandsFor(arguments)
          .setOut(out)
          .setErr(err)
          .setExpandAtFiles(false)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .setExecutionExceptionHandler(
              (failure, command, parsed) -> report(failure, new Terminal(out, err)))
          .execute(arguments);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /**
   * Only the command that is named, since describing them all takes longer than a small analysis.
   */
  private static CommandLine commandsFor(String... arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    // By its class's name, since even reading the annotations of all would show.
    String wanted = first.replace("-", "") + "Command";
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(
                type ->
                    type != CompletionCommand.class
                        && type.getSimpleName().equalsIgnoreCase(wanted)
                        && requireNonNull(type.getAnnotation(Command.class)).name().equals(first))
            .toList();
    CommandLine root = new CommandLine(new Fabwatch());
    (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
    return root;
  }

  private static int report(Exception failure, Terminal terminal) {
    if (failure instanceof BadInput) {
      terminal.say(requireNonNull(failure.getMessage()));
      return BAD_INPUT;
    }
    if (Stream.of(
            IOException.class,
            UncheckedIOException.class,
            KafkaException.class,
            RegistryException.class)
        .anyMatch(type -> type.isInstance(failure))) {
      terminal.say(Failures.describe(failure));
    } else {
      failure.printStackTrace(terminal.err());
    }
    return FAILED;
  }

  /** Always UTF-8: under cron and systemd the locale is often ASCII. */
  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8), 1 << 16));
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"fabwatch " + Fabwatch.class.getPackage().getImplementationVersion()};
    }
  }
}
