package io.fabwatch.schemas.registry;

/** The registry could not be reached, or refused. Never the fault of the record at hand. */
public final class RegistryException extends RuntimeException {
  RegistryException(String message) {
    super(message);
  }
}
