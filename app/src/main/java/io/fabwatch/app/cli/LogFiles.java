package io.fabwatch.app.cli;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.EventOrder;
import io.fabwatch.ingest.files.FileArguments;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.NotText;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Parses the files and folders named on a command line, and counts what became of their lines. */
final class LogFiles {
  private final Map<LineOutcome, Long> lines = new EnumMap<>(LineOutcome.class);
  private final Terminal terminal;
  private final List<String> problems = new ArrayList<>();
  private boolean allRead = true;
  private boolean anyRead;

  LogFiles(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Gives each file's events in the order of their first lines. */
  void parse(List<String> arguments, ParseSettings settings, Consumer<Event> events) {
    EventOrder order = new EventOrder(events);
    parse(arguments, settings, FileParser.Copies.SEPARATE, order::add, order::flush);
  }

  /** For a caller that only adds the events up, and so needs neither their order nor each copy. */
  void parseForCounting(List<String> arguments, ParseSettings settings, Consumer<Event> events) {
    parse(arguments, settings, FileParser.Copies.COUNTED, events, () -> {});
  }

  /**
   * An unreadable file is reported, and the others are still read. A file that is not text is no
   * fault if it only lies in a folder beside logs.
   */
  private void parse(
      List<String> arguments,
      ParseSettings settings,
      FileParser.Copies copies,
      Consumer<Event> events,
      Runnable afterEachFile) {
    FileParser parser =
        new FileParser(
            settings,
            copies,
            new ParseOutput() {
              @Override
              public void event(Event event) {
                events.accept(event);
              }

              @Override
              public void lines(LineOutcome outcome, long count) {
                lines.merge(outcome, count, Long::sum);
              }
            },
            problem -> terminal.say(problem.getMessage() + "; skipped"));
    parser.parse(
        FileArguments.expand(arguments),
        Instant.now(),
        failure -> {
          failure.ifPresentOrElse(cause -> report(cause, arguments), () -> anyRead = true);
          afterEachFile.run();
        });
  }

  private void report(BadInput failure, List<String> arguments) {
    boolean skipped = failure instanceof NotText binary && !arguments.contains(binary.file());
    String problem = failure.getMessage() + (skipped ? "; skipped" : "");
    terminal.say(problem);
    problems.add(problem);
    allRead &= skipped;
  }

  /** A sentence for each file that was not read whole. */
  List<String> problems() {
    return List.copyOf(problems);
  }

  /** Whether there were files, and none gave a line. */
  boolean allRefused() {
    return !anyRead && total() == 0 && !problems.isEmpty();
  }

  int exitCode() {
    return allRead && !allRefused() ? Fabwatch.RAN : Fabwatch.BAD_INPUT;
  }

  long count(LineOutcome outcome) {
    return lines.getOrDefault(outcome, 0L);
  }

  long total() {
    return lines.values().stream().mapToLong(Long::longValue).sum();
  }
}
