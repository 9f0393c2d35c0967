package io.fabwatch.app.check;

import io.fabwatch.core.text.Words;

/**
 * What one check found.
 *
 * @param remedy what to do about it; empty if nothing
 */
public record CheckResult(Status status, String subject, String detail, String remedy) {
  /** Only a failure stops fabwatch from working. */
  public enum Status {
    OK,
    WARN,
    FAIL
  }

  static CheckResult ok(String subject, String detail) {
    return new CheckResult(Status.OK, subject, detail, "");
  }

  static CheckResult warning(String subject, String detail, String remedy) {
    return new CheckResult(Status.WARN, subject, detail, remedy);
  }

  static CheckResult failure(String subject, String detail, String remedy) {
    return new CheckResult(Status.FAIL, subject, detail, remedy);
  }

  /** One line, and another for the remedy. */
  public String text() {
    return String.format("%-5s %s: %s", Words.of(status), subject, detail)
        + (remedy.isEmpty() ? "" : "\n      fix: " + remedy);
  }
}
