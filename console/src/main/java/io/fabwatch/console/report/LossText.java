package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.history.Delays;
import io.fabwatch.history.Loss;
import io.fabwatch.history.LossPeriod;
import io.fabwatch.history.LossReport;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What failures cost, in words and tables. */
public record LossText(LossReport report) {
  public static final String TITLE = "Node-hours lost";
  public static final String METHOD =
      "A hurt job loses its whole run, since checkpoints are not known. It counts once, under the cause"
          + " that explains it, as corrected. A failure is an incident that hurt a job and was not the"
          + " job's own fault; an outage is one failure.";

  private static final int MOST_ROWS = 15;

  public String text() {
    return String.join("\n", TITLE, scope(), "", finding(), "")
        + CoverageText.warnings(warnings())
        + Stream.of(figures(), causes(), clusters(), accounts(), parts(), leftOut())
            .map(TextTable::text)
            .collect(joining())
        + "\n"
        + METHOD;
  }

  public String scope() {
    LossPeriod previous = previous();
    return coverageText().scope()
        + (previous == null
            ? ""
            : " The period before starts at " + Figures.moment(previous.selection().from()) + ".");
  }

  public String finding() {
    Loss total = report.current().total();
    LossPeriod previous = previous();
    if (total.jobs() == 0) {
      return "There is nothing to report.";
    }
    return String.format(
            Locale.ROOT,
            "%s of %s node-hours (%s) were lost, in %,d of %s.",
            Figures.hours(total.nodeHoursLost()),
            Figures.hours(total.nodeHours()),
            Figures.percent(total.share()),
            total.hurtJobs(),
            Words.count(total.jobs(), "job"))
        + (previous != null
            ? " In the period before, " + Figures.percent(previous.total().share()) + " were."
            : report.previous() != null ? " No job is on record in the period before." : "");
  }

  public List<String> warnings() {
    LossPeriod previous = previous();
    return Stream.concat(
            report.current().coverage().warnings().stream(),
            previous == null
                ? Stream.empty()
                : previous.coverage().warnings().stream()
                    .filter(warning -> !report.current().coverage().warnings().contains(warning))
                    .map(warning -> "In the period before: " + warning))
        .toList();
  }

  /** Null unless there is one that has jobs. */
  public @Nullable LossPeriod previous() {
    LossPeriod previous = report.previous();
    return previous == null || previous.total().jobs() == 0 ? null : previous;
  }

  public TextTable figures() {
    Map<String, Function<LossPeriod, String>> figures = new LinkedHashMap<>();
    figures.put("Node-hours of all jobs", period -> Figures.hours(period.total().nodeHours()));
    figures.put("Node-hours lost", period -> Figures.hours(period.total().nodeHoursLost()));
    figures.put("Failures", period -> Figures.whole(period.failures()));
    figures.put("Mean time between failures", period -> between(period, period.failures()));
    figures.put(
        "Node-hours between failures", period -> Figures.hours(period.nodeHoursBetweenFailures()));
    figures.put("Median time to acknowledge", period -> median(period.toAcknowledge()));
    figures.put("Pages acknowledged", period -> done(period.toAcknowledge()));
    figures.put("Median time to repair", period -> median(period.toRepair()));
    figures.put("Faulty parts repaired", period -> done(period.toRepair()));
    List<List<String>> rows = new ArrayList<>();
    figures.forEach(
        (name, figure) -> rows.add(row(List.of(name, figure.apply(report.current())), figure)));
    return table("In all", List.of("Figure", "#This period"), "#Before", rows);
  }

  public static String between(LossPeriod period, int failures) {
    double hours = period.hoursBetween(failures);
    return Double.isNaN(hours) ? "-" : Figures.hours(hours) + " h";
  }

  public static String median(Delays delays) {
    return delays.median().map(Figures::length).orElse("-");
  }

  public static String done(Delays delays) {
    return delays.done().size() + " of " + (delays.done().size() + delays.waiting());
  }

  /** A cause that has gone keeps its row. */
  public TextTable causes() {
    LossPeriod now = report.current();
    return table(
        "By cause",
        List.of("Cause", "#Hurt jobs", "#Lost", "#Of all", "#Failures", "#One every"),
        "#Lost before",
        kinds().stream()
            .map(
                kind -> {
                  LossPeriod.Cause cause = cause(now, kind);
                  return row(
                      List.of(
                          Words.of(kind),
                          Figures.whole((double) cause.loss().hurtJobs()),
                          Figures.hours(cause.loss().nodeHoursLost()),
                          Figures.percent(cause.loss().nodeHoursLost() / now.total().nodeHours()),
                          Figures.whole(cause.failures()),
                          between(now, cause.failures())),
                      period -> Figures.hours(cause(period, kind).loss().nodeHoursLost()));
                })
            .toList());
  }

  /** Those of both periods, the worst of this one first. */
  public List<Verdict.Kind> kinds() {
    return Stream.of(report.current(), previous())
        .filter(Objects::nonNull)
        .flatMap(period -> period.causes().stream())
        .map(LossPeriod.Cause::kind)
        .distinct()
        .toList();
  }

  public static LossPeriod.Cause cause(LossPeriod period, Verdict.Kind kind) {
    return period.causes().stream()
        .filter(cause -> cause.kind().equals(kind))
        .findFirst()
        .orElse(new LossPeriod.Cause(kind, Loss.NONE, 0));
  }

  public TextTable clusters() {
    return groups("cluster", LossPeriod::clusters);
  }

  /** Empty if no job has one. */
  public TextTable accounts() {
    boolean known =
        report.current().accounts().stream().anyMatch(account -> !account.name().isEmpty());
    return groups("account", period -> known ? period.accounts() : List.of());
  }

  private TextTable groups(String subject, Function<LossPeriod, List<LossPeriod.Group>> groupsOf) {
    List<LossPeriod.Group> groups = groupsOf.apply(report.current());
    return table(
        "By " + subject + worstOf(groups),
        List.of("Name", "#Jobs", "#Node-hours", "#Hurt jobs", "#Lost", "#Share"),
        "#Share before",
        groups.stream()
            .limit(MOST_ROWS)
            .map(
                group ->
                    row(
                        List.of(
                            group.name().isEmpty() ? "(none)" : group.name(),
                            Figures.whole((double) group.loss().jobs()),
                            Figures.hours(group.loss().nodeHours()),
                            Figures.whole((double) group.loss().hurtJobs()),
                            Figures.hours(group.loss().nodeHoursLost()),
                            Figures.percent(group.loss().share())),
                        period ->
                            groupsOf.apply(period).stream()
                                .filter(other -> other.name().equals(group.name()))
                                .findFirst()
                                .map(other -> Figures.percent(other.loss().share()))
                                .orElse("-")))
            .toList());
  }

  public TextTable parts() {
    List<LossPeriod.Part> parts = report.current().parts();
    return table(
        "By part" + worstOf(parts),
        List.of("Part", "Kind", "Cluster", "#Failures", "#Hurt jobs", "#Lost"),
        "#Lost before",
        parts.stream()
            .limit(MOST_ROWS)
            .map(
                part ->
                    row(
                        List.of(
                            part.name(),
                            Words.of(part.kind()),
                            part.cluster(),
                            Figures.whole(part.failures()),
                            Figures.whole((double) part.loss().hurtJobs()),
                            Figures.hours(part.loss().nodeHoursLost())),
                        period ->
                            Figures.hours(
                                period.parts().stream()
                                    .filter(
                                        other ->
                                            other.name().equals(part.name())
                                                && other.cluster().equals(part.cluster()))
                                    .mapToDouble(other -> other.loss().nodeHoursLost())
                                    .sum())))
            .toList());
  }

  public TextTable leftOut() {
    return coverageText().leftOut(Map.of());
  }

  private CoverageText coverageText() {
    return new CoverageText(report.current().selection(), report.current().coverage());
  }

  private static String worstOf(List<?> rows) {
    return rows.size() > MOST_ROWS
        ? ": the worst " + MOST_ROWS + " of " + Figures.whole(rows.size())
        : "";
  }

  private List<String> row(List<String> cells, Function<LossPeriod, String> before) {
    return Stream.concat(cells.stream(), Stream.ofNullable(previous()).map(before)).toList();
  }

  private TextTable table(
      String title, List<String> headings, String before, List<List<String>> rows) {
    return new TextTable(
        title,
        row(headings, period -> before),
        report.current().total().jobs() == 0 ? List.of() : rows);
  }
}
