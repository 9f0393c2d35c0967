package io.fabwatch.ingest.files;

import static java.util.Comparator.comparing;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.state.MemoryTable;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.assemble.CounterEvents;
import io.fabwatch.ingest.assemble.EventAssembler;
import io.fabwatch.ingest.assemble.LineDeduplication;
import io.fabwatch.ingest.assemble.MessageAssembler;
import io.fabwatch.ingest.assemble.NeighbourLines;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.counters.CounterLimits;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.counters.CounterLines;
import io.fabwatch.ingest.match.LineMatcher;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.ReceivedLine;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Both halves of the parser in one process, for input that has an end. */
public final class LocalParser {
  /**
   * A file is read at no particular speed, so the count of matched lines stands in for time: with
   * the default timeout a message stays open for 200,000 of them.
   */
  private static final Duration PER_LINE = Duration.ofNanos(25_000);

  /** Duplicates further apart than this are counted again, which keeps memory bounded. */
  private static final Duration MEMORY = PER_LINE.multipliedBy(150_000);

  private final LineMatcher matcher;
  private final EventAssembler assembly;
  private final CounterLines counterLines;
  private final CounterEvents counters;
  private final Duration timeout;
  private final ParseOutput output;
  private Instant now = Instant.EPOCH;
  private Instant swept = Instant.EPOCH;

  public LocalParser(ParseSettings settings, ParseOutput output) {
    this.matcher = new LineMatcher(settings);
    this.timeout = settings.stackTimeout();
    this.output = output;
    counterLines = new CounterLines(settings);
    counters =
        new CounterEvents(
            new MemoryTable<>(),
            new MemoryTable<>(),
            new CounterLimits(settings.counterLimits()),
            matcher,
            output);
    Table<MessageAssembler.SeenMark> marks = new MemoryTable<>();
    assembly =
        new EventAssembler(
            new NeighbourLines(new MemoryTable<>(), new MemoryTable<>(), new MemoryTable<>(), now),
            new MessageAssembler(
                new MemoryTable<>(), marks, new LineDeduplication.OneByOne(marks), timeout, now));
  }

  /** The events of some text, as if it were a file called {@code name}. */
  public static List<Event> eventsOf(
      ParseSettings settings, String name, String text, Instant written) {
    List<Event> events = new ArrayList<>();
    LocalParser parser =
        new LocalParser(
            settings,
            new ParseOutput() {
              @Override
              public void event(Event event) {
                events.add(event);
              }

              @Override
              public void lines(LineOutcome outcome, long count) {}
            });
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      LogLine line = new LogLine(null, null, null, name, null, null, null, lines.get(i));
      parser.accept(new ReceivedLine(line, 0, i, written, name, i + 1L, false));
    }
    parser.flush();
    events.sort(comparing(Event::line));
    return events;
  }

  public void accept(ReceivedLine received) {
    CounterLine counterLine = counterLines.read(received);
    if (counterLine != null) {
      count(counterLine);
      return;
    }
    List<MatchedLine> matchedLines = matcher.match(received);
    if (matchedLines.isEmpty()) {
      output.lines(LineOutcome.UNMATCHED, 1);
    } else {
      assemble(matchedLines);
    }
  }

  /** Takes a line that was matched elsewhere. */
  void assemble(List<MatchedLine> matchedLines) {
    now = now.plusNanos(PER_LINE.toNanos() * matchedLines.get(0).copies());
    matchedLines.forEach(matchedLine -> assembly.accept(matchedLine, now, output));
    assembly.tick(now, output);
    if (now.isAfter(swept.plus(MEMORY))) {
      assembly.assembler().expire(now.minus(MEMORY));
      swept = now;
    }
  }

  /** Takes a line of a snapshot, whose port is remembered from one file to the next. */
  void count(CounterLine line) {
    counters.accept(line, now);
  }

  /** Emits all that is still waiting: held lines, then their messages, then what lingers. */
  public void flush() {
    Duration silence =
        timeout.multipliedBy(MessageAssembler.LINGER_TIMEOUTS + 1L).plus(Duration.ofMinutes(1));
    for (int step = 1; step <= 3; step++) {
      assembly.tick(now.plus(silence.multipliedBy(step)), output);
    }
  }
}
