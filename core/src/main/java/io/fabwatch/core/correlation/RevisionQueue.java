package io.fabwatch.core.correlation;

import io.fabwatch.core.state.DueQueue;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * When each subject is next revised. Those with news from several nodes can be taken ahead of the
 * rest, since they may page. Who reported is not stored, so after a restart all begin as equals.
 */
final class RevisionQueue {
  private final DueQueue all = new DueQueue();
  private final DueQueue urgent = new DueQueue();
  private final Map<String, String> firstReporters = new HashMap<>();
  private final Set<String> onSeveralNodes = new HashSet<>();

  void set(String subject, Instant due) {
    all.set(subject, due);
  }

  /** A subject that will be {@code due} has news from {@code host}. */
  void heard(String subject, String host, Instant due) {
    if (!firstReporters.computeIfAbsent(subject, first -> host).equals(host)) {
      onSeveralNodes.add(subject);
    }
    if (onSeveralNodes.contains(subject)) {
      urgent.set(subject, due);
    }
  }

  /** For a subject that was taken, but must wait. */
  void putBack(String subject, Instant due) {
    all.set(subject, due);
    if (onSeveralNodes.contains(subject)) {
      urgent.set(subject, due);
    }
  }

  void forgetReporters(String subject) {
    firstReporters.remove(subject);
    onSeveralNodes.remove(subject);
  }

  Optional<String> takeUrgent(Instant now) {
    return take(urgent, all, now);
  }

  Optional<String> takeAny(Instant now) {
    return take(all, urgent, now);
  }

  private static Optional<String> take(DueQueue from, DueQueue other, Instant now) {
    Optional<String> subject = from.takeDue(now, 1).stream().findFirst();
    subject.ifPresent(other::cancel);
    return subject;
  }
}
