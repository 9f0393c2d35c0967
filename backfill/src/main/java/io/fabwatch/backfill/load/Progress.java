package io.fabwatch.backfill.load;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.correlation.SetAside;
import io.fabwatch.ingest.text.BadInput;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a backfill tells its user while it runs. */
public final class Progress {
  private static final Duration PAUSE = Duration.ofSeconds(2);

  private final Consumer<String> terminal;
  private Instant quietUntil = Instant.now().plus(PAUSE);
  private long unreadable;
  private long setAside;

  public Progress(Consumer<String> terminal) {
    this.terminal = terminal;
  }

  /** How many files and folders could not be read to their end. */
  public long failures() {
    return unreadable;
  }

  /** How many verdicts failed. */
  public long setAside() {
    return setAside;
  }

  void setAside(SetAside.Failure failure) {
    setAside++;
    say(failure.text());
  }

  void say(String text) {
    terminal.accept(text);
  }

  /** Says it only if nothing of the kind was said just now. */
  void tick(Supplier<String> text) {
    if (Instant.now().isAfter(quietUntil)) {
      say(text.get());
      quietUntil = Instant.now().plus(PAUSE);
    }
  }

  void unreadable(BadInput failure) {
    unreadable++;
    say(requireNonNull(failure.getMessage()));
  }
}
