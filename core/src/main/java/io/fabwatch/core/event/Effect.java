package io.fabwatch.core.event;

import io.fabwatch.core.text.Words;
import java.util.Map;

/** What a message does to the job or node that prints it: its detail {@code effect}. */
public enum Effect {
  /** Something has failed. A message has this effect unless its rule says otherwise. */
  FAILURE,
  /** Healthy jobs and nodes print it too, because its emitter warns, retries or falls back. */
  HARMLESS,
  /** The work goes on, more slowly than it could. */
  SLOW;

  public static final String DETAIL = "effect";

  public static Effect of(Event event) {
    return in(event.details());
  }

  public static Effect in(Map<String, String> details) {
    String word = details.get(DETAIL);
    return word == null ? FAILURE : Words.parse(Effect.class, word).orElse(FAILURE);
  }
}
