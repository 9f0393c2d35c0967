package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNull;

import io.fabwatch.console.bundle.CaseCollector;
import io.fabwatch.console.bundle.CaseRequest;
import io.fabwatch.console.bundle.VendorCase;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.FileWrites;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bundle",
    description =
        "Write the evidence for a vendor case as a zip file, on an --incident or a --code, from the store or from files.")
final class BundleCommand implements Callable<Integer> {
  @CommandLine.Spec CommandLine.Model.CommandSpec command;
  @Mixin HistoryOptions past;

  @Option(
      names = "--incident",
      paramLabel = "ID",
      description = "The incident, in place of --code or --signature.")
  @Nullable String incident;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "The zip file, which must not exist (default: fabwatch-case-SUBJECT.zip).")
  @Nullable Path output;

  @Option(
      names = "--keep-names",
      description = "Do not replace users' names, job names, accounts and paths.")
  boolean keepNames;

  @Override
  public Integer call() throws IOException {
    Terminal terminal = Terminal.of(command);
    if (incident == null && past.filters.codes.isEmpty() && past.filters.signatures.isEmpty()) {
      throw new BadInput(
          "say what the case is about: --incident ID, --code CODE or --signature RULE");
    }
    return past.readWithEvents(
        terminal,
        (selection, times) -> {
          CaseRequest request = new CaseRequest(incident, selection, keepNames);
          return (history, evidence) ->
              write(new CaseCollector(history.source(), evidence), request, terminal);
        });
  }

  private void write(CaseCollector collector, CaseRequest request, Terminal terminal)
      throws IOException {
    VendorCase found;
    try {
      found = collector.collect(request);
    } catch (CaseCollector.NothingFound e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
    Path file = output != null ? output : Path.of(found.fileName());
    try {
      Files.write(file, found.zip(), StandardOpenOption.CREATE_NEW);
    } catch (FileAlreadyExistsException e) {
      throw new BadInput(file + " exists; remove it, or choose another with --output");
    } catch (IOException e) {
      throw FileWrites.failure(file, e);
    }
    terminal.print(found.summary());
    terminal.say("wrote " + file + "; read it before you send it");
  }
}
