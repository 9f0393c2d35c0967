package io.fabwatch.core.correlation;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Words;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The jobs and clusters whose verdict threw an exception. A bug that one job's evidence reaches
 * must not stop the others from being analyzed.
 *
 * <p>The work that it is given must have no effects: a failure to store or send is not a job's own.
 */
public final class SetAside {
  /** {@code what} names the work, as in "the verdict on job 7 of cluster alps". */
  public record Failure(String what, Throwable cause) {
    public String text() {
      return what + " is missing, because of a bug in fabwatch: " + cause;
    }
  }

  private final Set<String> keys = ConcurrentHashMap.newKeySet();
  private final Consumer<Failure> listener;

  /** The listener hears of a failure once, until the same work has succeeded again. */
  public SetAside(Consumer<Failure> listener) {
    this.listener = listener;
  }

  /** Analyzes the subject of {@code sample}; empty if that fails. */
  public <T> Optional<T> verdict(Event sample, Supplier<T> work) {
    String subject = Words.of(sample.subject().kind()) + " " + sample.subject().name();
    return attempt(
        sample.subject().key(sample.cluster()),
        "the verdict on " + subject + " of cluster " + sample.cluster(),
        work);
  }

  /** Searches a cluster for common causes; empty if that fails. */
  public <T> Optional<T> parents(String cluster, Supplier<T> work) {
    return attempt(Keys.of(cluster), "the search for common causes in cluster " + cluster, work);
  }

  /** Any thread may ask. */
  public int count() {
    return keys.size();
  }

  boolean holds(String key) {
    return keys.contains(key);
  }

  void forget(String key) {
    keys.remove(key);
  }

  private <T> Optional<T> attempt(String key, String what, Supplier<T> work) {
    try {
      T result = work.get();
      forget(key);
      return Optional.of(result);
    } catch (RuntimeException | StackOverflowError e) {
      if (keys.add(key)) {
        listener.accept(
            new Failure(what, e instanceof CompletionException ? requireNonNull(e.getCause()) : e));
      }
      return Optional.empty();
    }
  }
}
