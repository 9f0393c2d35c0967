package io.fabwatch.alerts.hooks;

import static io.fabwatch.core.hook.HookRun.Hook.DRAIN;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.hook.HookRun.Outcome;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drains the nodes of firm hardware verdicts, within the budget. */
final class Drainer implements HookDecider {
  private final HookPolicy.Drain policy;
  private final @Nullable String console;
  private final DrainRules rules;
  private final HookHistory history;

  /** Null until a step needs it. A flood is withheld in one step, with one pass over the runs. */
  private @Nullable DrainBudget budget;

  Drainer(HookPolicy hooks, HookPolicy.Drain policy, SiteState site, HookHistory history) {
    this.policy = policy;
    this.history = history;
    console = hooks.console();
    rules = new DrainRules(policy, hooks.maxAge(), site);
  }

  @Override
  public boolean concerns(Incident incident) {
    return DrainRules.isHardwareFault(incident.verdict());
  }

  @Override
  public void beginStep() {
    budget = null;
  }

  @Override
  public Optional<Invocation> decide(SiteState.Revision revision, Instant now) {
    return rules.nodes(revision.incident()).stream()
        .filter(node -> !history.dealtWith(DRAIN, node, revision.incident()))
        .map(node -> decide(revision, node, now))
        .filter(Optional::isPresent)
        .findFirst()
        .flatMap(invocation -> invocation);
  }

  private Optional<Invocation> decide(SiteState.Revision revision, String node, Instant now) {
    Incident incident = revision.incident();
    Map<Placeholder, String> values = Placeholder.of(incident, console);
    values.put(Placeholder.NODE, node);
    List<String> arguments = policy.command().fill(values);
    Optional<String> objection =
        rules.objection(revision, node, now).or(() -> policy.command().objection(values));

    Outcome outcome;
    String detail;
    if (objection.isPresent()) {
      outcome = Outcome.SKIPPED;
      detail = objection.get();
    } else if (budget(now).spendOn(incident.cluster(), node)) {
      outcome = policy.dryRun() ? Outcome.DRY_RUN : Outcome.STARTED;
      detail = arguments.toString();
    } else {
      outcome = policy.dryRun() ? Outcome.SKIPPED : Outcome.WITHHELD;
      detail = "over the budget of " + Words.count(policy.nodesPerHour(), "node") + " an hour";
    }
    HookRun run = HookRun.of(DRAIN, node, incident, now, outcome, detail);
    history.record(run);
    return outcome == Outcome.STARTED
        ? Optional.of(new Invocation(run, arguments, ""))
        : Optional.empty();
  }

  private DrainBudget budget(Instant now) {
    if (budget == null) {
      budget = new DrainBudget(policy, history.all(), now);
    }
    return budget;
  }
}
