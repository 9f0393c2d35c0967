package io.fabwatch.alerts.hooks;

import static io.fabwatch.core.hook.HookRun.Hook.NOTIFY;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.hook.HookRun.Outcome;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells the owner of a job that was hurt what happened, once the verdict is final. */
final class OwnerNotifier implements HookDecider {
  private final HookPolicy.Notify policy;
  private final @Nullable String console;
  private final SiteState site;
  private final HookHistory history;

  /** By user, in the last hour. Null until a step needs it. */
  private @Nullable Map<String, Long> told;

  OwnerNotifier(HookPolicy hooks, HookPolicy.Notify policy, SiteState site, HookHistory history) {
    this.policy = policy;
    this.site = site;
    this.history = history;
    console = hooks.console();
  }

  /** Only a job record names the owner, and shows that the job's id is no user's invention. */
  @Override
  public boolean concerns(Incident incident) {
    return incident.state() == Incident.State.CLOSED
        && incident.scope() == Incident.Scope.JOB
        && incident.jobs().size() == 1
        && incident.user() != null
        && !incident.isHarmless();
  }

  @Override
  public void beginStep() {
    told = null;
  }

  @Override
  public Optional<Invocation> decide(SiteState.Revision revision, Instant now) {
    Incident incident = revision.incident();
    String job = incident.jobs().get(0);
    return site.speaker(incident)
        .filter(cause -> policy.kinds().test(cause.verdict().kind()))
        .filter(cause -> cause.jobs().contains(job))
        .filter(cause -> !history.dealtWith(NOTIFY, job, incident))
        .flatMap(cause -> decide(incident, cause, job, now));
  }

  private Optional<Invocation> decide(Incident incident, Incident cause, String job, Instant now) {
    String user = requireNonNull(incident.user());
    Map<Placeholder, String> values = Placeholder.of(cause, console);
    values.put(Placeholder.JOB, job);
    values.put(Placeholder.USER, user);
    List<String> arguments = policy.command().fill(values);
    Optional<String> objection =
        correction(incident)
            .or(() -> correction(cause))
            .or(() -> policy.command().objection(values))
            .or(() -> spendOn(user, now));

    Outcome outcome =
        objection.isPresent()
            ? Outcome.SKIPPED
            : policy.dryRun() ? Outcome.DRY_RUN : Outcome.STARTED;
    HookRun run =
        HookRun.of(NOTIFY, job, incident, now, outcome, objection.orElse(arguments.toString()));
    history.record(run);
    return outcome == Outcome.STARTED
        ? Optional.of(new Invocation(run, arguments, message(incident, cause.verdict(), values)))
        : Optional.empty();
  }

  private Optional<String> correction(Incident incident) {
    return site.trail(incident)
        .correction()
        .filter(other -> !other.agreesWith(incident.verdict()))
        .map(other -> "its verdict was corrected");
  }

  /** An array of a thousand tasks must not send its owner a thousand messages. */
  private Optional<String> spendOn(String user, Instant now) {
    if (told == null) {
      told =
          history
              .all()
              .filter(run -> run.user() != null && run.outcome() != Outcome.SKIPPED)
              .filter(run -> run.time().plus(HookPolicy.BUDGET_PERIOD).isAfter(now))
              .collect(groupingBy(HookRun::user, HashMap::new, counting()));
    }
    int limit = policy.jobsPerUserHour();
    return told.merge(user, 1L, Long::sum) > limit
        ? Optional.of("its owner was told of " + Words.count(limit, "job") + " within the hour")
        : Optional.empty();
  }

  /**
   * Every line starts with fabwatch's own words, since mail programs obey some first characters.
   * There are no log lines, because a parent's may be other users'.
   */
  private static String message(
      Incident incident, Verdict verdict, Map<Placeholder, String> values) {
    String job = incident.jobs().get(0).replaceAll("\\p{C}", " ");
    return String.join(
            "\n",
            "Job "
                + job
                + " met trouble at "
                + incident.start().truncatedTo(ChronoUnit.SECONDS)
                + ".",
            "",
            "What happened: " + values.get(Placeholder.SUMMARY),
            "Confidence: " + Words.of(verdict.confidence()),
            verdict.kind().blamesEquipment()
                ? "What to do: The evidence points at the machine, not at your job. You can submit it again."
                : "What to do: " + values.get(Placeholder.ADVICE),
            "Incident: " + values.getOrDefault(Placeholder.URL, values.get(Placeholder.INCIDENT)))
        + "\n";
  }
}
