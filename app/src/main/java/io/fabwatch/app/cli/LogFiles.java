package io.fabwatch.app.cli;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.files.FileParser;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.Stream;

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
    // A message is complete only at its last line, so events are put back in the order of their
    // first.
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
        expand(arguments),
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

  /** Each file once, however often it is named, with folders walked in name order. */
  static List<String> expand(List<String> arguments) {
    Map<Path, String> files = new LinkedHashMap<>();
    for (String argument : arguments) {
      try {
        for (String file : filesOf(argument)) {
          Path path = Path.of(file);
          files.putIfAbsent(Files.isRegularFile(path) ? path.toRealPath() : path, file);
        }
      } catch (IOException e) {
        throw BadInput.of(argument, e);
      } catch (UncheckedIOException e) {
        throw BadInput.of(argument, requireNonNull(e.getCause()));
      }
    }
    return List.copyOf(files.values());
  }

  private static List<String> filesOf(String argument) throws IOException {
    Path path = Path.of(argument);
    if (!argument.equals(TextFile.STANDARD_INPUT) && !Files.exists(path)) {
      throw new NoSuchFileException(argument);
    }
    if (!Files.isDirectory(path)) {
      return List.of(argument);
    }
    Path real = path.toRealPath();
    try (Stream<Path> walk = Files.walk(real)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> path.resolve(real.relativize(file)).toString())
          .sorted()
          .toList();
    }
  }

  /** Sorts by line within a bounded window. */
  private static final class EventOrder {
    private static final int WINDOW = 10_000;
    private static final int WINDOW_CHARACTERS = 16_000_000;

    private final Queue<Event> waiting = new PriorityQueue<>(comparing(Event::line));
    private final Consumer<Event> next;
    private long characters;

    EventOrder(Consumer<Event> next) {
      this.next = next;
    }

    void add(Event event) {
      waiting.add(event);
      characters += event.message().length();
      while (waiting.size() > WINDOW || characters > WINDOW_CHARACTERS) {
        pass();
      }
    }

    void flush() {
      while (!waiting.isEmpty()) {
        pass();
      }
    }

    private void pass() {
      Event event = waiting.remove();
      characters -= event.message().length();
      next.accept(event);
    }
  }
}
