package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A planner and its topics, run second by second. The hold is 30 s, and the budget two nodes. */
final class DrivenHooks {
  private record Published(Incident incident, Instant time) {}

  final Map<String, HookRun> saved = new LinkedHashMap<>();
  final List<Invocation> invocations = new ArrayList<>();
  HookPlanner planner;
  HookRun.Outcome result = HookRun.Outcome.DONE;

  private final Map<String, Published> incidents = new LinkedHashMap<>();
  private final List<HookRun> unread = new ArrayList<>();
  private HookPolicy policy;
  private long second;

  DrivenHooks(HookPolicy.Drain drain, HookPolicy.Notify notice) {
    restartWith(drain, notice);
  }

  static HookPolicy.Drain drain(boolean dryRun, boolean harmless) {
    var command =
        new CommandTemplate(List.of("/drain", "{node}", "{incident}"), Placeholder.OF_DRAIN);
    return new HookPolicy.Drain(command, dryRun, 2, List.of("/var/log/"), harmless);
  }

  DrivenHooks restartWith(HookPolicy.Drain drain, HookPolicy.Notify notice) {
    policy =
        new HookPolicy(
            Set.of("c"),
            Duration.ofSeconds(30),
            Duration.ofMinutes(30),
            Duration.ofMinutes(5),
            "https://console",
            drain,
            notice);
    return restart();
  }

  DrivenHooks restart() {
    planner = new HookPlanner(policy);
    unread.clear();
    saved.values().forEach(planner::saved);
    incidents.values().forEach(each -> planner.incident(each.incident(), each.time(), now()));
    return this;
  }

  /** Runs every second before this one. With no {@code result}, a command never returns. */
  DrivenHooks at(long time) {
    for (; second < time; second++) {
      Invocation command;
      do {
        var step = planner.next(now());
        // The topic's echo comes late, and one record at a time.
        if (!unread.isEmpty()) {
          planner.saved(unread.remove(0));
        }
        save(step);
        command = step.command();
        if (command != null) {
          invocations.add(command);
          if (result != null) {
            save(planner.ended(command.run().endedAs(result, now(), "")));
          }
        }
      } while (command != null);
    }
    return this;
  }

  DrivenHooks restartAt(long time) {
    second = time;
    return restart();
  }

  DrivenHooks publish(Fault... faults) {
    for (var fault : faults) {
      var incident = fault.build();
      incidents.put(incident.id(), new Published(incident, now()));
      planner.incident(incident, now(), now());
    }
    return this;
  }

  DrivenHooks tombstone(String id) {
    incidents.remove(id);
    planner.superseded(id);
    return this;
  }

  DrivenHooks maintain(String hosts, long from, long until) {
    var window =
        Maintenance.of(
            null,
            hosts,
            List.of(),
            List.of(),
            Fault.T0.plusSeconds(from),
            Fault.T0.plusSeconds(until),
            "ops",
            "firmware");
    planner.site().window(window.id(), window);
    return this;
  }

  DrivenHooks resume() {
    for (var run : DrainBudget.resume(List.copyOf(saved.values()), "ops", now())) {
      saved.put(run.id(), run);
      planner.saved(run);
    }
    return this;
  }

  /** Each command's arguments. */
  List<String> ran() {
    return invocations.stream()
        .map(each -> String.join(" ", each.arguments().subList(1, each.arguments().size())))
        .toList();
  }

  List<String> outcomes() {
    return saved.values().stream()
        .map(run -> run.target() + " " + Words.of(run.outcome()))
        .toList();
  }

  List<String> details() {
    return saved.values().stream().map(HookRun::detail).toList();
  }

  Optional<Incident> stop() {
    var stop = new DrainStop();
    saved.values().forEach(stop::read);
    return stop.incident();
  }

  private void save(HookPlanner.Step step) {
    step.runs().forEach(run -> saved.put(run.id(), run));
    step.forgotten().forEach(saved::remove);
    unread.addAll(step.runs());
  }

  private Instant now() {
    return Fault.T0.plusSeconds(second);
  }
}
