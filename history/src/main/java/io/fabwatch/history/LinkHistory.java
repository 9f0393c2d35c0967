package io.fabwatch.history;

import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.status.FabricLayout;
import io.fabwatch.core.status.SuspectedLinks;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** Ranks links and switches. They fail with or without work, so jobs are read only to filter. */
public record LinkHistory(History history) {
  public LinkRanking rank(JobSelection selection, Instant now) throws IOException {
    HistorySource source = history.source();
    NodeNumbering numbering = new NodeNumbering(source.inventory());
    MaintenanceExclusions windows = new MaintenanceExclusions(source.maintenance(), numbering);
    Repairs repairs = new Repairs(source.repairs(), numbering.inventories());
    BadLinks links = new BadLinks(repairs, selection.to());
    BadLinks switches = new BadLinks(repairs, selection.to());
    for (Incident incident : history.incidents()) {
      Verdict verdict = incident.verdict();
      if (incident.parent() == null
          && verdict.kind().blamesEquipment()
          && !verdict.kind().blamesNodes()
          && selection.covers(incident.cluster(), incident.start())
          && selection.holds(incident)
          && !windows.explain(incident)) {
        List<List<String>> suspected =
            SuspectedLinks.of(incident, numbering.inventory(incident.cluster()).cabling());
        suspected.forEach(ends -> links.add(incident, ends, suspected.size() > 1));
        verdict
            .suspected(Verdict.Suspects.SWITCHES)
            .forEach(name -> switches.add(incident, List.of(name), false));
      }
    }
    Map<String, FabricLayout> layouts = new HashMap<>();
    Function<String, FabricLayout> layout =
        cluster ->
            layouts.computeIfAbsent(
                cluster, name -> new FabricLayout(numbering.inventory(name), now));
    BiPredicate<String, String> counted = jobsOf(selection);
    return new LinkRanking(
        links.rank(cluster -> layout.apply(cluster).linkCount(), counted),
        switches.rank(cluster -> layout.apply(cluster).switches().size(), counted));
  }

  private BiPredicate<String, String> jobsOf(JobSelection selection) throws IOException {
    if (selection.partitions().isEmpty() && selection.users().isEmpty()) {
      return (cluster, job) -> true;
    }
    Set<List<String>> chosen = new HashSet<>();
    history
        .source()
        .forEachJob(
            job -> {
              if (selection.holds(job)) {
                chosen.add(List.of(job.cluster(), job.id()));
              }
            });
    return (cluster, job) -> chosen.contains(List.of(cluster, job));
  }
}
