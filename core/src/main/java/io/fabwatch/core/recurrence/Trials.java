package io.fabwatch.core.recurrence;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.inventory.Component;
import io.fabwatch.core.node.Hostlist;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A cluster's lone errors as trials, with the hits and misses of each component. */
final class Trials {
  /** The tasks of an array fail alike, so a user has one trial in each period of this length. */
  private static final Duration TURN = Duration.ofMinutes(10);

  private record Turn(String user, long period) {}

  /**
   * A trial that named a component.
   *
   * @param missesBefore how many earlier trials could have named the component, and did not
   * @param weight its part in a {@link LikelihoodRatio}, before any allowance
   * @param ceiling no stretch that ends with it says more against the component, apart from its
   *     first hit
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared, and is summed in inner loops.
  record Hit(Trial trial, int missesBefore, double[] weight, double ceiling) {}

  private final List<Trial> all = new ArrayList<>();
  private final Map<Component, List<Hit>> hits = new HashMap<>();
  private final Map<Component, BitSet> misses = new HashMap<>();
  private final BitSet namingFirstNode = new BitSet();

  /** {@code errors} are earliest first. */
  Trials(List<IncidentReport> errors) {
    Set<Turn> taken = new HashSet<>();
    Map<Component, List<Trial>> naming = new HashMap<>();
    BitSet unplaced = new BitSet();
    for (IncidentReport report : errors) {
      Trial trial = new Trial(all.size(), report);
      if (taken.add(new Turn(trial.user(), trial.time().getEpochSecond() / TURN.toSeconds()))) {
        all.add(trial);
        trial
            .error()
            .peer()
            .forEach(c -> naming.computeIfAbsent(c, key -> new ArrayList<>()).add(trial));
        namingFirstNode.set(trial.number(), trial.error().firstNode());
        unplaced.set(trial.number(), !trial.error().placed());
      }
    }
    naming.values().removeIf(trials -> trials.size() < 2);
    naming.keySet().forEach(component -> misses.put(component, new BitSet()));
    if (!naming.isEmpty()) {
      all.stream().filter(trial -> trial.error().placed()).forEach(this::expose);
    }
    naming.forEach((component, trials) -> hits.put(component, hits(component, trials, unplaced)));
  }

  /** Marks a trial for each component that its job ran on. */
  private void expose(Trial trial) {
    Hostlist.expand(trial.error().jobNodes())
        .forEach(node -> expose(trial, new Component(Component.Level.NODE, node)));
    trial.error().spread().forEach(share -> expose(trial, share.component()));
  }

  private void expose(Trial trial, Component component) {
    BitSet trials = misses.get(component);
    if (trials != null) {
      trials.set(trial.number());
    }
  }

  private List<Hit> hits(Component component, List<Trial> naming, BitSet unplaced) {
    BitSet missed = requireNonNull(misses.get(component));
    if (naming.stream().anyMatch(trial -> !trial.error().placed())) {
      // Nothing says which jobs ran on it, so any of them may have.
      missed.or(unplaced);
    }
    naming.forEach(trial -> missed.clear(trial.number()));
    List<Hit> found = new ArrayList<>();
    int before = 0;
    int from = 0;
    LikelihoodRatio recent = new LikelihoodRatio();
    for (Trial trial : naming) {
      int since = missed.get(from, trial.number()).cardinality();
      double[] weight = LikelihoodRatio.ofHit(trial.chanceOf(component));
      if (!found.isEmpty()) {
        recent.addOrRestart(since, weight);
      }
      before += since;
      from = trial.number();
      found.add(new Hit(trial, before, weight, recent.bound(0)));
    }
    return found;
  }

  /** Earliest first. */
  List<Trial> all() {
    return all;
  }

  /** Earliest first. A component that was named only once has none. */
  List<Hit> hits(Component component) {
    return hits.getOrDefault(component, List.of());
  }

  int misses(Component component, Stretch stretch) {
    return count(misses.getOrDefault(component, new BitSet()), stretch);
  }

  int namingFirstNode(Stretch stretch) {
    return count(namingFirstNode, stretch);
  }

  private static int count(BitSet trials, Stretch stretch) {
    return trials.get(stretch.first().number(), stretch.last().number() + 1).cardinality();
  }
}
