package io.fabwatch.history;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What maintenance takes out of history. */
final class MaintenanceExclusions {
  private record Place(String window, String cluster) {}

  private final NodeNumbering numbering;
  private final List<Maintenance> onNodes;
  private final List<Maintenance> onSignatures;
  private final Map<Place, BitSet> nodes = new HashMap<>();

  MaintenanceExclusions(List<Maintenance> windows, NodeNumbering numbering) {
    this.numbering = numbering;
    onNodes =
        windows.stream()
            .filter(window -> window.signatures().isEmpty() && window.end().isAfter(window.start()))
            .toList();
    onSignatures = windows.stream().filter(window -> !window.signatures().isEmpty()).toList();
  }

  /** Healthy jobs go with the failed ones, or a window would lower the rate. */
  boolean touch(FinishedRun run) {
    String cluster = run.job().cluster();
    for (Maintenance window : onNodes) {
      if (run.job().start().isBefore(window.end())
          && run.end().isAfter(window.start())
          && window.isFor(cluster)
          && run.nodes().any(nodesOf(window, cluster)::get)) {
        return true;
      }
    }
    return false;
  }

  boolean explain(Incident incident) {
    return Stream.concat(onNodes.stream(), onSignatures.stream())
        .anyMatch(
            window ->
                window.isOpenAt(incident.start())
                    && window.explains(incident, numbering.inventory(incident.cluster())));
  }

  private BitSet nodesOf(Maintenance window, String cluster) {
    return nodes.computeIfAbsent(
        new Place(window.id(), cluster),
        place -> {
          BitSet held = new BitSet();
          window
              .nodes(numbering.inventory(cluster))
              .forEach(node -> held.set(numbering.number(cluster, node)));
          return held;
        });
  }
}
