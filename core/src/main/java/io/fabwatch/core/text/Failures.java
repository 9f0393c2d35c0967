package io.fabwatch.core.text;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.StringJoiner;

/** Failures of the surroundings, as one line for an operator. */
public final class Failures {
  private Failures() {}

  /** The chain of causes, without the messages that only repeat an outer one. */
  public static String describe(Throwable failure) {
    StringJoiner text = new StringJoiner(": ");
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      String message =
          cause instanceof AccessDeniedException
              ? cause.getMessage() + ": permission denied"
              : cause instanceof NoSuchFileException
                  ? cause.getMessage() + ": no such file"
                  : requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName());
      if (!text.toString().contains(message)) {
        text.add(message);
      }
    }
    return text.toString();
  }
}
