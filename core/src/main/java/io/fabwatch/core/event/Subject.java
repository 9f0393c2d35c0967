package io.fabwatch.core.event;

import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Words;

/** What an event is correlated under. */
public record Subject(Kind kind, String name) {

  /** Only a job is final: a job record can still claim the events of a file or a node. */
  public enum Kind {
    JOB,
    /** Output of a job that nothing names. */
    FILE,
    /** The system log of a node that holds no known job. */
    NODE
  }

  public static Subject job(String id) {
    return new Subject(Kind.JOB, id);
  }

  public boolean isJob() {
    return kind == Kind.JOB;
  }

  public String key(String cluster) {
    return Keys.of(cluster, Words.of(kind), name);
  }
}
