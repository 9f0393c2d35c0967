package io.fabwatch.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers the history questions, each in one pass over the jobs. */
public record History(HistorySource source) {
  /** Throws {@link InvalidComparison} if the inventory has no such attribute or value. */
  public Comparison compare(ComparisonRequest asked, Instant now) throws IOException {
    JobSelection selection = asked.selection();
    List<Nic> all = inventory(selection);
    List<Nic> rows = all.stream().filter(row -> !row.isCabling()).toList();
    NodeNumbering numbering = new NodeNumbering(all);
    Instant at = asked.at();
    ComparisonRequest request = at != null ? asked : new KnownAttributes(rows).resolve(asked);
    Function<FinishedRun, ComparisonSide> sideOf =
        at != null
            ? run -> ComparisonSide.of(run, at)
            : new AttributeHistory(rows, numbering, request)::of;
    RateTotals before = new RateTotals();
    RateTotals after = new RateTotals();
    Extent compared = new Extent();
    Map<ComparisonSide, Rate> apart = new EnumMap<>(ComparisonSide.class);
    Consumer<FinishedRun> tally =
        run -> {
          ComparisonSide side = sideOf.apply(run);
          if (side == ComparisonSide.BEFORE || side == ComparisonSide.AFTER) {
            (side == ComparisonSide.BEFORE ? before : after).add(run);
            compared.add(run);
          } else {
            apart.merge(side, run.rate(), Rate::plus);
          }
        };
    Coverage coverage =
        new HistoryPass(
                selection,
                numbering,
                new MaintenanceExclusions(source.maintenance(), numbering),
                tally)
            .of(source, incidents())
            .restingOn(compared);
    Breakdown breakdown = new Breakdown(before, after);
    return new Comparison(
        request,
        RateRatio.of(before.total(), after.total()),
        apart.getOrDefault(ComparisonSide.MIXED, Rate.NONE),
        apart.getOrDefault(ComparisonSide.OTHER, Rate.NONE),
        apart.getOrDefault(ComparisonSide.UNKNOWN, Rate.NONE),
        breakdown.bySignature(selection),
        breakdown.bySize(),
        breakdown.byCluster(),
        Trend.of(before, after),
        request.isBaseline()
            ? InService.at(now, requireNonNull(request.by()), rows, numbering)
            : List.of(),
        coverage,
        Stream.concat(
                coverage.warnings().stream(),
                new ConfoundWarnings(before, after, request.isBaseline()).warnings().stream())
            .toList());
  }

  public Ranking nodes(JobSelection selection) throws IOException {
    NodeNumbering numbering = new NodeNumbering(inventory(selection));
    MaintenanceExclusions windows = new MaintenanceExclusions(source.maintenance(), numbering);
    List<Incident> incidents = incidents();
    Lemons lemons =
        new Lemons(
            numbering, new Repairs(source.repairs(), numbering.inventories()), selection.to());
    Coverage coverage =
        new HistoryPass(selection, numbering, windows, lemons::add).of(source, incidents);
    incidents.stream()
        .filter(incident -> incident.scope() == Incident.Scope.FABRIC && selection.holds(incident))
        .filter(incident -> selection.covers(incident.cluster(), incident.start()))
        .filter(incident -> !windows.explain(incident))
        // A node that left the fabric and hurt no job may only have been switched off.
        .filter(incident -> incident.verdict().confidence() != Verdict.Confidence.LOW)
        .forEach(lemons::addIdle);
    return new Ranking(selection, lemons.rank(), coverage);
  }

  /** With a start, the selection is set against a period of the same length before it. */
  public LossReport losses(JobSelection selection, Instant now) throws IOException {
    Instant from = selection.from();
    Instant to = requireNonNullElse(selection.to(), now);
    if (from != null && !from.isBefore(to)) {
      throw new InvalidComparison("from", "the period must start before it ends, at " + to);
    }
    List<JobSelection> periods =
        from == null
            ? List.of(selection)
            : List.of(selection, selection.during(from.minus(Duration.between(from, to)), from));
    NodeNumbering numbering = new NodeNumbering(inventory(selection));
    MaintenanceExclusions windows = new MaintenanceExclusions(source.maintenance(), numbering);
    List<Incident> incidents = incidents();
    Map<String, Incident> byId = JobHarm.byId(incidents);
    List<LossTotals> totals = periods.stream().map(period -> new LossTotals(period, byId)).toList();
    List<Coverage> coverages =
        HistoryPass.together(
            totals.stream()
                .map(each -> new HistoryPass(each.selection, numbering, windows, each::add))
                .toList(),
            source,
            incidents);
    ResponseTimes responses =
        new ResponseTimes(
            source.incidents(),
            incidents,
            new Trails(source.actions(), source.incidents()),
            new Repairs(source.repairs(), numbering.inventories()),
            windows);
    return new LossReport(
        totals.get(0).finish(coverages.get(0), responses),
        from == null ? null : totals.get(1).finish(coverages.get(1), responses));
  }

  /** {@code messages} are codes or signatures. */
  public VersionRates byVersion(JobSelection selection, List<String> messages) throws IOException {
    return VersionRates.of(this, selection, inventory(selection), messages);
  }

  /**
   * The kind of cause of each run that was hurt, by {@link Job#runId}, as {@link #losses} counts
   * it.
   */
  public Map<String, Verdict.Kind> hurtRuns() throws IOException {
    NodeNumbering numbering = new NodeNumbering(inventory(JobSelection.ALL));
    List<Incident> incidents = incidents();
    Map<String, Incident> byId = JobHarm.byId(incidents);
    Map<String, Verdict.Kind> hurt = new HashMap<>();
    Consumer<FinishedRun> note =
        run ->
            JobHarm.among(run.incidents(), byId)
                .ifPresent(
                    harm -> run.parts().forEach(part -> hurt.put(part.runId(), harm.kind())));
    new HistoryPass(
            JobSelection.ALL,
            numbering,
            new MaintenanceExclusions(source.maintenance(), numbering),
            note)
        .of(source, incidents);
    return hurt;
  }

  /**
   * The incidents as they count: with each correction in place of its verdict, and no recurrences.
   */
  public List<Incident> incidents() throws IOException {
    List<Incident> published = source.incidents();
    return withoutBystanders(
        Incident.withoutRecurrences(new Trails(source.actions(), published).corrected(published)));
  }

  /**
   * A job's kernel can log a cable's fault that the job survives. The parent then omits the job.
   */
  private static List<Incident> withoutBystanders(List<Incident> incidents) {
    Map<String, Set<String>> hurt = new HashMap<>();
    incidents.stream()
        .filter(each -> each.scope() == Incident.Scope.FABRIC)
        .forEach(parent -> hurt.put(parent.id(), Set.copyOf(parent.jobs())));
    return incidents.stream()
        .filter(
            each -> {
              Set<String> jobs = hurt.get(each.parent());
              return jobs == null
                  || !each.verdict().kind().blamesNodes()
                  || jobs.containsAll(each.jobs());
            })
        .toList();
  }

  private List<Nic> inventory(JobSelection selection) throws IOException {
    return source.inventory().stream().filter(row -> selection.covers(row.cluster())).toList();
  }
}
