package io.fabwatch.app.cli;

/** The {@code --format} of a report on the history. */
enum ReportFormat {
  TEXT,
  JSON,
  CSV,
  HTML
}
