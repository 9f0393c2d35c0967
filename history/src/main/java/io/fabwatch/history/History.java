package io.fabwatch.history;

import static java.util.Objects.requireNonNull;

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
public record History(Past past) {
  /** Throws {@link BadQuestion} if the inventory has no such attribute or value. */
  public Comparison compare(Question asked, Instant now) throws IOException {
    Selection selection = asked.selection();
    List<Nic> rows = inventory(selection);
    Machine machine = new Machine(rows);
    Instant at = asked.at();
    Question question = at != null ? asked : new Attributes(rows).resolve(asked);
    Function<Run, Side> sideOf =
        at != null ? run -> Side.of(run, at) : new Versions(rows, machine, question)::of;
    Group before = new Group();
    Group after = new Group();
    Map<Side, Rate> apart = new EnumMap<>(Side.class);
    Consumer<Run> tally =
        run -> {
          Side side = sideOf.apply(run);
          switch (side) {
            case BEFORE -> before.add(run);
            case AFTER -> after.add(run);
            default -> apart.merge(side, run.rate(), Rate::plus);
          }
        };
    Coverage coverage =
        new Survey(selection, machine, new Windows(past.maintenance(), machine), tally)
            .of(past, past.incidents());
    Breakdown breakdown = new Breakdown(before, after);
    return new Comparison(
        question,
        Contrast.of(before.total(), after.total()),
        apart.getOrDefault(Side.MIXED, Rate.NONE),
        apart.getOrDefault(Side.OTHER, Rate.NONE),
        apart.getOrDefault(Side.UNKNOWN, Rate.NONE),
        breakdown.bySignature(selection),
        breakdown.bySize(),
        Trend.of(before, after),
        question.isBaseline()
            ? InService.at(now, requireNonNull(question.by()), rows, machine)
            : List.of(),
        coverage,
        Stream.concat(coverage.warnings().stream(), new Doubts(before, after).warnings().stream())
            .toList());
  }

  public Ranking nodes(Selection selection) throws IOException {
    Machine machine = new Machine(inventory(selection));
    Windows windows = new Windows(past.maintenance(), machine);
    List<Incident> incidents = past.incidents();
    Lemons lemons = new Lemons(machine);
    Coverage coverage = new Survey(selection, machine, windows, lemons::add).of(past, incidents);
    incidents.stream()
        .filter(incident -> incident.scope() == Incident.Scope.FABRIC && selection.holds(incident))
        .filter(incident -> selection.covers(incident.cluster(), incident.start()))
        .filter(incident -> !windows.explain(incident))
        .forEach(lemons::addIdle);
    return new Ranking(selection, lemons.rank(), coverage);
  }

  private List<Nic> inventory(Selection selection) throws IOException {
    return past.inventory().stream().filter(row -> selection.covers(row.cluster())).toList();
  }
}
