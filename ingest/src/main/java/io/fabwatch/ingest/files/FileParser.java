package io.fabwatch.ingest.files;

import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Parses log files, plain or JSON Lines, with no servers. */
public final class FileParser {
  /** More would only wait for assembly, which takes the files one after another. */
  private static final int MOST_READERS = 8;

  /** What becomes of the copies of a line in a file. */
  public enum Copies {
    /** Each gives an event, as it does live. */
    SEPARATE,
    /** Many may give one event with their count, for a caller that only adds events up. */
    COUNTED
  }

  private final FileMatcher matcher;
  private final DumpMatcher dumps;
  private final LocalParser parser;
  private final MatchListener assembly;

  /** A line that cannot be decoded goes to {@code complaints}, and reading goes on. */
  public FileParser(ParseSettings settings, ParseOutput output, Consumer<BadInput> complaints) {
    this(settings, Copies.SEPARATE, output, complaints);
  }

  public FileParser(
      ParseSettings settings, Copies copies, ParseOutput output, Consumer<BadInput> complaints) {
    matcher = new FileMatcher(settings, copies);
    dumps = new DumpMatcher(settings);
    parser = new LocalParser(settings, output);
    assembly =
        new MatchListener() {
          @Override
          public void matched(List<MatchedLine> line) {
            parser.assemble(line);
          }

          @Override
          public void counters(CounterLine line) {
            parser.count(line);
          }

          @Override
          public void unmatched(long lines) {
            output.lines(LineOutcome.UNMATCHED, lines);
          }

          @Override
          public void undecodable(BadInput problem) {
            output.lines(LineOutcome.DEAD_LETTERED, 1);
            complaints.accept(problem);
          }
        };
  }

  /** Parses one file to its end. {@code now} dates standard input. */
  public void parse(String name, Instant now) {
    assemble(matches -> read(name, List.of(), now, matches));
  }

  /**
   * {@code written} dates the lines that nothing else does, and {@code job} is the file's, if
   * known.
   */
  public void parse(TextFile file, Instant written, @Nullable String job) {
    assemble(matches -> matcher.read(file, written, job, matches));
  }

  /**
   * The same as parsing each file in turn, while other threads read and match the next ones. After
   * each file, {@code ends} is told why it could not be read whole, if it could not.
   */
  public void parse(List<String> names, Instant now, Consumer<Optional<BadInput>> ends) {
    int threads = Math.min(MOST_READERS, Runtime.getRuntime().availableProcessors());
    ExecutorService readers = Executors.newFixedThreadPool(threads, FileParser::reader);
    Queue<MatchQueue> ahead = new ArrayDeque<>();
    try {
      for (Iterator<String> rest = names.iterator(); rest.hasNext() || !ahead.isEmpty(); ) {
        while (rest.hasNext() && ahead.size() < 2 * threads) {
          String name = rest.next();
          MatchQueue queue = new MatchQueue();
          readers.execute(() -> queue.fill(matches -> read(name, names, now, matches)));
          ahead.add(queue);
        }
        ends.accept(failureOf(ahead.remove()));
      }
    } finally {
      readers.shutdownNow();
    }
  }

  private void read(String name, List<String> given, Instant now, MatchListener matches) {
    if (!dumps.read(name, given, now, matches)) {
      matcher.read(name, now, matches);
    }
  }

  private Optional<BadInput> failureOf(MatchQueue file) {
    try {
      assemble(file::drainTo);
      return Optional.empty();
    } catch (BadInput e) {
      return Optional.of(e);
    }
  }

  private void assemble(Consumer<MatchListener> file) {
    try {
      file.accept(assembly);
    } finally {
      parser.flush();
    }
  }

  private static Thread reader(Runnable work) {
    Thread thread = new Thread(work, "log reader");
    thread.setDaemon(true);
    return thread;
  }
}
