package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Word;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an operator did about an incident. It is never changed or deleted.
 *
 * @param text empty if the author gave none
 * @param correction null unless its type is {@code correct}
 */
public record Action(
    String id,
    Target incident,
    Type type,
    Instant time,
    String author,
    String text,
    @Nullable Correction correction) {

  /** What was done. */
  public static final class Type extends Word {
    public static final Type ACKNOWLEDGE = new Type("acknowledge");
    public static final Type NOTE = new Type("note");
    public static final Type CORRECT = new Type("correct");
    public static final Type RESOLVE = new Type("resolve");

    private Type(String text) {
      super(text);
    }
  }

  /**
   * The incident as it then was. A rebuild can give it a new id and keeps no former ones, so its
   * subject and period are kept to know it by.
   *
   * @param subject its job; or else a digest of its suspects, or of its nodes
   */
  public record Target(String id, String cluster, String subject, Instant start, Instant end) {
    public static Target of(Incident incident) {
      return new Target(
          incident.id(), incident.cluster(), subjectOf(incident), incident.start(), incident.end());
    }

    public static String subjectOf(Incident incident) {
      List<String> suspects = incident.verdict().suspects();
      if (incident.scope() == Incident.Scope.FABRIC) {
        return "fabric " + Ids.digest(suspects.stream().sorted().toArray(String[]::new));
      }
      return incident.jobs().isEmpty()
          ? "nodes " + Ids.digest(incident.nodes())
          : "job " + incident.jobs().get(0);
    }

    /** Whether an incident is about the same thing at the same time. */
    public boolean resembles(Incident other) {
      return cluster.equals(other.cluster())
          && !start.isAfter(other.end())
          && !other.start().isAfter(end)
          && subject.equals(subjectOf(other));
    }
  }

  public static final Comparator<Action> OLDEST_FIRST =
      Comparator.comparing(Action::time).thenComparing(Action::id);
}
