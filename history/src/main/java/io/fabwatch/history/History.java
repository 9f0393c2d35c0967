package io.fabwatch.history;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import java.io.IOException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers the history questions, each in one pass over the jobs. */
public record History(HistorySource source) {
  /** Throws {@link InvalidComparison} if the inventory has no such attribute or value. */
  public Comparison compare(ComparisonRequest asked, Instant now) throws IOException {
    JobSelection selection = asked.selection();
    List<Nic> rows = inventory(selection);
    NodeNumbering numbering = new NodeNumbering(rows);
    Instant at = asked.at();
    ComparisonRequest request = at != null ? asked : new KnownAttributes(rows).resolve(asked);
    Function<FinishedRun, ComparisonSide> sideOf =
        at != null
            ? run -> ComparisonSide.of(run, at)
            : new AttributeHistory(rows, numbering, request)::of;
    RateTotals before = new RateTotals();
    RateTotals after = new RateTotals();
    Map<ComparisonSide, Rate> apart = new EnumMap<>(ComparisonSide.class);
    Consumer<FinishedRun> tally =
        run -> {
          ComparisonSide side = sideOf.apply(run);
          switch (side) {
            case BEFORE -> before.add(run);
            case AFTER -> after.add(run);
            default -> apart.merge(side, run.rate(), Rate::plus);
          }
        };
    Coverage coverage =
        new HistoryPass(
                selection,
                numbering,
                new MaintenanceExclusions(source.maintenance(), numbering),
                tally)
            .of(source, incidents());
    Breakdown breakdown = new Breakdown(before, after);
    return new Comparison(
        request,
        RateRatio.of(before.total(), after.total()),
        apart.getOrDefault(ComparisonSide.MIXED, Rate.NONE),
        apart.getOrDefault(ComparisonSide.OTHER, Rate.NONE),
        apart.getOrDefault(ComparisonSide.UNKNOWN, Rate.NONE),
        breakdown.bySignature(selection),
        breakdown.bySize(),
        Trend.of(before, after),
        request.isBaseline()
            ? InService.at(now, requireNonNull(request.by()), rows, numbering)
            : List.of(),
        coverage,
        Stream.concat(
                coverage.warnings().stream(),
                new ConfoundWarnings(before, after).warnings().stream())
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
        .forEach(lemons::addIdle);
    return new Ranking(selection, lemons.rank(), coverage);
  }

  /**
   * The incidents as they count: with each correction in place of its verdict, and no recurrences.
   */
  public List<Incident> incidents() throws IOException {
    List<Incident> published = source.incidents();
    return Incident.withoutRecurrences(
        new Trails(source.actions(), published).corrected(published));
  }

  private List<Nic> inventory(JobSelection selection) throws IOException {
    return source.inventory().stream()
        .filter(row -> !row.isCabling() && selection.covers(row.cluster()))
        .toList();
  }
}
