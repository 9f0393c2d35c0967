package io.fabwatch.core.recurrence;

import java.time.Duration;

/** The trials from one to another, both included. */
record Stretch(Trial first, Trial last) {
  static Stretch between(Trial one, Trial other) {
    return one.number() <= other.number() ? new Stretch(one, other) : new Stretch(other, one);
  }

  boolean holds(Trial trial) {
    return trial.number() >= first.number() && trial.number() <= last.number();
  }

  int size() {
    return last.number() - first.number() + 1;
  }

  Duration length() {
    return Duration.between(first.time(), last.time());
  }
}
