package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an operator found to be the cause. It stands beside the verdict, and history counts it. */
public record Correction(Verdict.Kind kind, List<String> suspects) {
  public Correction {
    suspects = List.copyOf(suspects);
  }

  public boolean agreesWith(Verdict verdict) {
    return kind == verdict.kind() && Set.copyOf(suspects).equals(Set.copyOf(verdict.suspects()));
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
