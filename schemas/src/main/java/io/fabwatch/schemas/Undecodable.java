package io.fabwatch.schemas;

/** A record that no retry will make readable. The message is the reason in its dead letter. */
public final class Undecodable extends RuntimeException {
  public Undecodable(String reason) {
    super(reason);
  }
}
