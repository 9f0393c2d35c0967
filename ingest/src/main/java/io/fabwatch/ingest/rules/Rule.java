package io.fabwatch.ingest.rules;

import io.fabwatch.core.event.Effect;
import io.fabwatch.core.event.EventClass;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One kind of line. docs/rules.md describes each field as it is written.
 *
 * @param where the file and line of its definition
 * @param eventClass null for a line that is harmless, or that only adds to another
 * @param generic whether it knows only the emitter's grammar, and so yields to other rules
 * @param system whether the line comes from a node's own log, not from a job's output
 * @param constants fields that every match sets
 * @param ignored fields that the line's prefixes and header give, but that are not the reporter's
 */
public record Rule(
    String id,
    String where,
    @Nullable EventClass eventClass,
    Regex pattern,
    boolean generic,
    boolean system,
    @Nullable MessagePart part,
    Map<String, String> constants,
    Set<String> ignored,
    @Nullable CodeTable codes,
    String meaning,
    @Nullable String advice,
    String source,
    List<Example> matches,
    List<Example> misses) {

  /** A rule that exists to keep other rules off harmless lines. */
  public boolean silent() {
    return eventClass == null && part == null;
  }

  public Effect effect() {
    return Effect.in(constants);
  }

  /** Lower is tried first: silent before speaking, within specific before generic. */
  int tier() {
    return (generic ? 2 : 0) + (silent() ? 0 : 1);
  }
}
