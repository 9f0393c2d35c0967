package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides which command runs next. Each step starts at most one, so that the next is decided on
 * fresh records, and a drain never queues behind notices. The saved runs are all that a restart
 * needs.
 */
public final class HookPlanner {
  /** As long as the incidents topic keeps an incident. */
  private static final Duration MEMORY = Duration.ofDays(30);

  private static final Duration SWEEP_PAUSE = Duration.ofMinutes(10);

  /**
   * What to save, and then to run. Saving first is what keeps a command from ever running twice.
   *
   * @param forgotten the ids of the runs to delete
   */
  public record Step(List<HookRun> runs, List<String> forgotten, @Nullable Invocation command) {}

  private record Queue(HookDecider decider, HeldIncidents held) {}

  private final HookPolicy policy;
  private final SiteState site = new SiteState();
  private final HookHistory history = new HookHistory();
  private final List<Queue> queues = new ArrayList<>();
  private @Nullable Instant swept;

  public HookPlanner(HookPolicy policy) {
    this.policy = policy;
    if (policy.drain() != null) {
      enqueue(new Drainer(policy, policy.drain(), site, history));
    }
    if (policy.notice() != null) {
      enqueue(new OwnerNotifier(policy, policy.notice(), site, history));
    }
  }

  private void enqueue(HookDecider decider) {
    queues.add(new Queue(decider, new HeldIncidents(policy.hold())));
  }

  public SiteState site() {
    return site;
  }

  /** Takes a run that was saved, by this process or another. */
  public void saved(HookRun run) {
    history.load(run);
  }

  /** Takes a revision that was published at {@code published}. */
  public void incident(Incident incident, Instant published, Instant now) {
    SiteState.Revision revision = new SiteState.Revision(incident, published);
    if (!policy.clusters().contains(incident.cluster()) || !isRecent(revision, now)) {
      superseded(incident.id());
      return;
    }
    site.revise(incident.id(), revision);
    for (Queue queue : queues) {
      if (queue.decider().concerns(incident)) {
        queue.held().add(incident, now);
      } else {
        queue.held().remove(incident.id());
      }
    }
  }

  public void superseded(String incident) {
    site.revise(incident, null);
    queues.forEach(queue -> queue.held().remove(incident));
  }

  /** The first call must come after all saved runs are in. */
  public Step next(Instant now) {
    if (swept == null) {
      failInterrupted(now);
    }
    List<String> forgotten = sweep(now);
    Invocation command = null;
    for (int i = 0; command == null && i < queues.size(); i++) {
      command = work(queues.get(i), now).orElse(null);
    }
    return new Step(history.takeChanges(), forgotten, command);
  }

  /** Takes the result of a step's command, and returns the step that saves it. */
  public Step ended(HookRun result) {
    history.record(result);
    return new Step(history.takeChanges(), List.of(), null);
  }

  /** Nobody knows whether they took effect, so a person must look. */
  private void failInterrupted(Instant now) {
    List<HookRun> started =
        history.all().filter(run -> run.outcome() == HookRun.Outcome.STARTED).toList();
    for (HookRun run : started) {
      history.record(
          run.endedAs(
              HookRun.Outcome.FAILED,
              now,
              "fabwatch lost track of it, so it may or may not have run: " + run.detail()));
    }
  }

  private List<String> sweep(Instant now) {
    if (swept != null && now.isBefore(swept.plus(SWEEP_PAUSE))) {
      return List.of();
    }
    swept = now;
    site.forgetBefore(now.minus(policy.horizon()));
    return history.forgetBefore(now.minus(MEMORY));
  }

  private Optional<Invocation> work(Queue queue, Instant now) {
    queue.decider().beginStep();
    for (Optional<String> id = queue.held().due(now); id.isPresent(); id = queue.held().due(now)) {
      Optional<Invocation> command =
          site.revision(id.get())
              .filter(revision -> isRecent(revision, now))
              .flatMap(revision -> queue.decider().decide(revision, now));
      if (command.isPresent()) {
        return command;
      }
      queue.held().remove(id.get());
    }
    return Optional.empty();
  }

  private boolean isRecent(SiteState.Revision revision, Instant now) {
    return !revision.believed(revision.incident().end()).plus(policy.horizon()).isBefore(now);
  }
}
