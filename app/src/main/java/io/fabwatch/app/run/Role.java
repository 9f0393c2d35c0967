package io.fabwatch.app.run;

/** The parts of the pipeline, which can run in one process or apart. */
public enum Role {
  STREAMS,
  SINK,

  ALERTS,
  CONSOLE
}
