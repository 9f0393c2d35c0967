package io.fabwatch.history;

import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * How long some things took.
 *
 * @param done shortest first
 * @param waiting how many have not been done, and so are in no average
 */
public record Delays(List<Duration> done, int waiting) {
  public Delays {
    done = done.stream().sorted().toList();
  }

  public Optional<Duration> median() {
    return done.isEmpty()
        ? Optional.empty()
        : Optional.of(done.get((done.size() - 1) / 2).plus(done.get(done.size() / 2)).dividedBy(2));
  }

  public Optional<Duration> mean() {
    return done.stream().reduce(Duration::plus).map(sum -> sum.dividedBy(done.size()));
  }
}
