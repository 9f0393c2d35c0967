package io.fabwatch.ingest.text;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.text.Words;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Input that cannot be used. The message names the file, the line and the cause. */
public class BadInput extends RuntimeException {
  private static final int FAULTS_SHOWN = 20;

  public BadInput(String message) {
    super(message);
  }

  public BadInput(String file, long line, String cause) {
    this(file + ":" + line + ": " + cause);
  }

  /** One error for the faults of a file: the first few, and a count of the other {@code noun}s. */
  public static BadInput listing(List<String> faults, String noun) {
    int hidden = faults.size() - FAULTS_SHOWN;
    return new BadInput(
        faults.stream().limit(FAULTS_SHOWN).collect(joining("\n"))
            + (hidden > 0 ? "\nand " + Words.count(hidden, "more " + noun) : ""));
  }

  public static BadInput of(String file, IOException failure) {
    String cause =
        failure instanceof NoSuchFileException
            ? "no such file"
            : failure instanceof AccessDeniedException
                ? "permission denied"
                : requireNonNullElse(failure.getMessage(), "the data ends too early");
    return new BadInput(file + ": " + cause);
  }
}
