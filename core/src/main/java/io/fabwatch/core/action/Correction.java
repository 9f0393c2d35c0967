package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an operator found to be the cause. It stands beside the verdict, and history counts it. */
public record Correction(Verdict.Kind kind, List<String> suspects) {
  private static final String FIELD = "suspects";
  private static final int MOST_SUSPECTS = 256;

  public Correction {
    suspects = List.copyOf(suspects);
  }

  /** Throws {@link InvalidField} unless the suspects are of the sort that the kind names. */
  static Correction parse(Verdict.Kind kind, String text) {
    List<String> names =
        kind.suspects() == Verdict.Suspects.HOSTS
            ? hosts(text)
            : Stream.of(text.split(","))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    if (kind.suspects() == Verdict.Suspects.NONE && !names.isEmpty()) {
      throw new InvalidField(FIELD, "must be empty, since " + Words.of(kind) + " names none");
    }
    if (kind.blamesEquipment() && names.isEmpty()) {
      throw new InvalidField(FIELD, "is missing, and " + Words.of(kind) + " needs one");
    }
    if (names.size() > MOST_SUSPECTS) {
      throw new InvalidField(FIELD, "names more than " + MOST_SUSPECTS);
    }
    return new Correction(
        kind, names.stream().map(name -> InvalidField.name(FIELD, name)).toList());
  }

  private static List<String> hosts(String hostlist) {
    try {
      return Hostlist.expand(hostlist);
    } catch (IllegalArgumentException e) {
      throw new InvalidField(FIELD, "is no hostlist: " + e.getMessage());
    }
  }

  public boolean agreesWith(Verdict verdict) {
    return kind == verdict.kind() && Set.copyOf(suspects).equals(Set.copyOf(verdict.suspects()));
  }

  /** Such as "node n1, n2". */
  public String text() {
    return (Words.of(kind) + " " + String.join(", ", suspects)).strip();
  }

  /** The incident as it would have been published with this verdict. */
  Incident appliedTo(Incident incident, @Nullable String parent) {
    Verdict old = incident.verdict();
    // Whether a fault hurt the job or was harmless is recorded only in whether it paged.
    boolean pages = kind.blamesEquipment() ? !incident.isHarmless() : incident.alone().page();
    return new Incident(
        incident.id(),
        incident.cluster(),
        incident.scope(),
        incident.jobs(),
        parent,
        incident.state(),
        incident.start(),
        incident.end(),
        incident.nodeCount(),
        incident.rankCount(),
        incident.nodes(),
        incident.signatures(),
        parent == null && pages,
        new Verdict(
            kind, suspects, Verdict.Confidence.HIGH, old.summary(), old.evidence(), old.advice()),
        incident.user(),
        incident.jobNodeCount(),
        incident.burstRules(),
        incident.formerIds(),
        incident.down(),
        incident.repeats(),
        null);
  }
}
