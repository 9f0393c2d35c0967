package io.fabwatch.alerts.hooks;

import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The hooks' runs, and which of them have changed since they were last saved. */
final class HookHistory {
  private record Target(HookRun.Hook hook, String cluster, String name) {
    static Target of(HookRun run) {
      return new Target(run.hook(), run.cluster(), run.target());
    }
  }

  private final Map<Target, Map<String, HookRun>> byTarget = new HashMap<>();
  private final Map<String, HookRun> changed = new LinkedHashMap<>();

  /** Takes a saved run. The echo of an earlier write must not undo what has happened since. */
  void load(HookRun run) {
    byTarget
        .computeIfAbsent(Target.of(run), target -> new HashMap<>())
        .merge(run.id(), run, (known, read) -> progress(read) < progress(known) ? known : read);
  }

  void record(HookRun run) {
    HookRun known = byTarget.getOrDefault(Target.of(run), Map.of()).get(run.id());
    if (known == null || known.outcome() != run.outcome() || !known.detail().equals(run.detail())) {
      load(run);
      changed.put(run.id(), run);
    }
  }

  boolean dealtWith(HookRun.Hook hook, String target, Incident incident) {
    return byTarget
        .getOrDefault(new Target(hook, incident.cluster(), target), Map.of())
        .values()
        .stream()
        .anyMatch(run -> run.dealtWith(incident));
  }

  Stream<HookRun> all() {
    return byTarget.values().stream().map(Map::values).flatMap(Collection::stream);
  }

  List<HookRun> takeChanges() {
    List<HookRun> runs = List.copyOf(changed.values());
    changed.clear();
    return runs;
  }

  /** Returns the ids of those that it forgot. A withheld drain stays, since it keeps the stop. */
  List<String> forgetBefore(Instant time) {
    List<String> ids = new ArrayList<>();
    for (Map<String, HookRun> runs : byTarget.values()) {
      runs.values()
          .removeIf(
              run -> run.time().isBefore(time) && !run.outcome().isPending() && ids.add(run.id()));
    }
    byTarget.values().removeIf(Map::isEmpty);
    return ids;
  }

  private static int progress(HookRun run) {
    return run.outcome() == HookRun.Outcome.SKIPPED ? 0 : run.outcome().isPending() ? 1 : 2;
  }
}
