package io.fabwatch.ingest.files;

import io.fabwatch.ingest.counters.CounterLine;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.text.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries one file's matches from the thread that reads it to another, in bounded memory. */
final class MatchQueue implements MatchListener {
  private static final int BATCH_LINES = 256;
  private static final int BATCH_CHARACTERS = 128 << 10;
  private static final int BATCHES = 40;

  /** {@code failure} ends a file that could not be read to its end. */
  private record Batch(
      List<Consumer<MatchListener>> steps,
      long unmatched,
      boolean last,
      @Nullable Throwable failure) {}

  private final BlockingQueue<Batch> batches = new ArrayBlockingQueue<>(BATCHES);
  private List<Consumer<MatchListener>> steps = new ArrayList<>();
  private long unmatched;
  private int characters;

  /** On the reading thread. An interrupt abandons the file. */
  void fill(Consumer<MatchListener> reading) {
    try {
      reading.accept(this);
      pass(true, null);
    } catch (CancellationException abandoned) {
      Thread.currentThread().interrupt();
    } catch (RuntimeException | Error e) {
      pass(true, e);
    }
  }

  /** On the other thread: gives all that the file held, and then throws what its reading threw. */
  void drainTo(MatchListener matches) {
    Batch batch;
    do {
      try {
        batch = batches.take();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
      batch.steps().forEach(step -> step.accept(matches));
      matches.unmatched(batch.unmatched());
    } while (!batch.last());
    if (batch.failure() instanceof RuntimeException failure) {
      throw failure;
    } else if (batch.failure() instanceof Error failure) {
      throw failure;
    }
  }

  @Override
  public void matched(List<MatchedLine> line) {
    for (MatchedLine matchedLine : line) {
      characters += matchedLine.reading().text().length();
    }
    add(matches -> matches.matched(line));
  }

  @Override
  public void counters(CounterLine line) {
    characters += line.text().length();
    add(matches -> matches.counters(line));
  }

  @Override
  public void unmatched(long lines) {
    unmatched += lines;
  }

  @Override
  public void undecodable(BadInput problem) {
    add(matches -> matches.undecodable(problem));
  }

  private void add(Consumer<MatchListener> step) {
    steps.add(step);
    if (steps.size() == BATCH_LINES || characters > BATCH_CHARACTERS) {
      pass(false, null);
    }
  }

  private void pass(boolean last, @Nullable Throwable failure) {
    try {
      batches.put(new Batch(steps, unmatched, last, failure));
    } catch (InterruptedException e) {
      throw new CancellationException();
    }
    steps = new ArrayList<>();
    unmatched = 0;
    characters = 0;
  }
}
