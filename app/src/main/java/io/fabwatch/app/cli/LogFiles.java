package io.fabwatch.app.cli;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.EventOrder;
import io.fabwatch.ingest.files.FileArguments;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Parses the files and folders named on a command line, and counts what became of their lines. */
final class LogFiles {
  private final Map<LineOutcome, Long> lines = new EnumMap<>(LineOutcome.class);
  private final Terminal terminal;
  private boolean allRead = true;

  LogFiles(Terminal terminal) {
    this.terminal = terminal;
  }

  /** An unreadable file is reported, and the others are still read. */
  void parse(List<String> arguments, ParseSettings settings, Consumer<Event> events) {
    EventOrder order = new EventOrder(events);
    FileParser parser =
        new FileParser(
            settings,
            new ParseOutput() {
              @Override
              public void event(Event event) {
                order.add(event);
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
          if (failure.isPresent()) {
            terminal.say(requireNonNull(failure.get().getMessage()));
            allRead = false;
          }
          order.flush();
        });
  }

  int exitCode() {
    return allRead ? Fabwatch.RAN : Fabwatch.BAD_INPUT;
  }

  long count(LineOutcome outcome) {
    return lines.getOrDefault(outcome, 0L);
  }

  long total() {
    return lines.values().stream().mapToLong(Long::longValue).sum();
  }
}
