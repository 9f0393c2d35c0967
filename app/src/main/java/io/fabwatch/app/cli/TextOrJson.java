package io.fabwatch.app.cli;

/** The {@code --format} of a command that answers either a person or a script. */
enum TextOrJson {
  TEXT,
  JSON
}
