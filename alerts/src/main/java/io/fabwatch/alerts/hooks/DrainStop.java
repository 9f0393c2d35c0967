package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Tells a stop of draining as an incident, so that it pages as any other does. Only the pager sees
 * it: it is neither published nor stored, so its kind is none of the verdicts'.
 */
public final class DrainStop {
  public static final Verdict.Kind KIND = Word.read(Verdict.Kind.class, "draining-stopped");

  private final Map<String, HookRun> withheld = new HashMap<>();

  /** Takes each record of the hooks topic, and returns whether the stop has changed. */
  public boolean read(HookRun run) {
    return run.outcome() == HookRun.Outcome.WITHHELD
        ? withheld.put(run.id(), run) == null
        : withheld.remove(run.id()) != null;
  }

  public int withheldCount() {
    return withheld.size();
  }

  /** Empty unless draining is stopped. */
  public Optional<Incident> incident() {
    List<HookRun> runs = DrainBudget.withheld(withheld.values().stream());
    if (runs.isEmpty()) {
      return Optional.empty();
    }
    HookRun first = runs.get(0);
    List<String> nodes = runs.stream().map(HookRun::target).distinct().toList();
    Verdict verdict =
        new Verdict(
            KIND,
            List.of(),
            Verdict.Confidence.HIGH,
            "Draining has stopped, being "
                + first.detail()
                + ". It left "
                + Words.count(nodes.size(), "faulty node")
                + " in service: "
                + Texts.cut(Hostlist.compress(nodes), 500)
                + ".",
            List.of(),
            "So many faults may have one cause. See 'fabwatch hooks list', drain by hand what needs it, and run 'fabwatch hooks resume'.");
    return Optional.of(
        new Incident(
            Ids.of(first.time(), Words.of(KIND), first.id()),
            first.cluster(),
            Incident.Scope.FABRIC,
            List.of(),
            null,
            Incident.State.OPEN,
            first.time(),
            runs.get(runs.size() - 1).time(),
            0,
            0,
            "",
            List.of(),
            true,
            verdict,
            null,
            null,
            List.of()));
  }
}
