package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static java.util.Comparator.comparing;

import io.fabwatch.console.html.IncidentTable;
import io.fabwatch.console.html.TopList;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.text.Texts;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is on fire now, and what the period held. */
record OverviewScreen(ConsoleQueries queries) implements Screen<OverviewScreen.View> {
  /** As many as leave the chart on the first screen. */
  private static final int UNFOLDED = 4;

  private static final int LISTED = 50;
  private static final int COUNTED = 10_000;

  /** Old lines that arrive late open an incident for a few minutes, but nothing is on fire. */
  private static final Duration OLD = Duration.ofDays(1);

  /**
   * @param paging open, and deserving on-call, whenever they began; the muted ones last
   * @param muted the ids of those that a maintenance window covers, listed or not
   * @param open the other open incidents that no parent explains
   * @param late how many are left out of both, because their last error is old
   */
  record View(
      Hits<Incident> paging,
      List<String> muted,
      Hits<Incident> open,
      long late,
      IncidentQueries.Summary period,
      EventActivity activity,
      @Nullable Long lagSeconds,
      @Nullable DeliveryStatus delivery) {}

  @Override
  public List<String> parameters() {
    return Request.FILTER;
  }

  @Override
  public View load(Request request) throws IOException {
    SearchFilter filter = queries.jobs().withAllIds(request.filter(Duration.ofHours(24)));
    Instant since = request.now().minus(OLD);
    Hits<Incident> paging =
        unresolved(queries.incidents().open(filter, since, true, COUNTED), request);
    List<String> muted = request.muting().among(paging.items());
    Set<String> last = Set.copyOf(muted);
    Hits<Incident> open =
        unresolved(queries.incidents().open(filter, since, false, LISTED), request);
    Duration lag = queries.lag(request.now());
    return new View(
        new Hits<>(
            paging.items().stream()
                .sorted(comparing(each -> last.contains(each.id())))
                .limit(LISTED)
                .toList(),
            paging.total(),
            null),
        muted,
        open,
        queries.incidents().openBefore(filter, since),
        queries.incidents().summary(filter),
        queries.events().activity(filter, EventQueries.Traits.ANY, EventChart.stepFor(filter)),
        lag == null ? null : lag.toSeconds(),
        queries.heartbeats().delivery().orElse(null));
  }

  private static Hits<Incident> unresolved(Hits<Incident> open, Request request) {
    List<Incident> left =
        open.items().stream()
            .filter(each -> request.trails().of(each).resolutionOf(each).isEmpty())
            .toList();
    return new Hits<>(left, open.total() - open.items().size() + left.size(), open.next());
  }

  @Override
  public DomContent controls(Request request) {
    return Controls.heading(
        "Overview",
        request,
        "24h",
        Controls.foldedFilters(
            request,
            Controls.typed(request, "Cluster", "cluster"),
            Controls.typed(request, "Job", "job"),
            Controls.typed(request, "Node", "host"),
            Controls.typed(request, "Signature or code", "signature")));
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    Duration lag = view.lagSeconds() == null ? null : Duration.ofSeconds(view.lagSeconds());
    boolean flowing = Layout.isFlowing(lag);
    long burning = view.paging().total() - view.muted().size();
    DeliverySummary delivery = DeliverySummary.of(view.delivery(), flowing, request);
    Url period =
        request.url().parameters().keySet().stream().anyMatch(Request.PERIOD::contains)
            ? request.url()
            : request.url().with("last", "24h");
    String mark =
        !flowing
            ? ""
            : !delivery.warnings().isEmpty()
                ? "(" + burning + "!) "
                : burning > 0 ? "(" + burning + ") " : "";
    return new PageContent(
        mark + "Overview",
        controls(request),
        each(
            delivery.notes(),
            Ui.stats(
                current(
                    "On fire",
                    burning,
                    view.muted().isEmpty()
                        ? "Open, and deserving on-call"
                        : Ui.number(view.muted().size()) + " more in maintenance",
                    burning > 0 ? Ui.Tone.BAD : Ui.Tone.GOOD,
                    lag),
                current(
                    "Also open", view.open().total(), "No need to wake anyone", Ui.Tone.PLAIN, lag),
                Ui.stat(
                    "Incidents",
                    Ui.number(view.period().incidents()),
                    Ui.number(view.period().paging())
                        + " deserved a page"
                        + (view.period().children() == 0
                            ? ""
                            : "; " + Ui.number(view.period().children()) + " more are children")),
                Ui.stat("Events", Ui.number(view.activity().total()), "Stored in this period"),
                delivery.stat(),
                Ui.stat(
                    "Pipeline lag",
                    text(lag == null ? "Unknown" : Viewer.length(lag)),
                    "From Kafka to this page",
                    flowing ? Ui.Tone.PLAIN : Ui.Tone.BAD)),
            openNow(view, flowing, request),
            new EventChart(view.activity(), viewer, request.url().at("events")).draw(),
            Ui.columns(
                new Panels(viewer).signatures(view.activity()),
                suspects(
                    "Suspect nodes",
                    "No incident blames a node",
                    view.period().nodes(),
                    node -> viewer.inCluster(node.cluster()).node(node.name())),
                suspects(
                    "Suspect switches",
                    "No incident blames a switch",
                    view.period().switches(),
                    each ->
                        viewer.link(
                            each.name(),
                            period
                                .at("incidents")
                                .with("suspect", each.name())
                                .with("cluster", each.cluster()))))));
  }

  /** A figure about the present, which is not known while the pipeline is behind. */
  private static DomContent current(
      String label, long count, String hint, Ui.Tone tone, @Nullable Duration lag) {
    if (Layout.isFlowing(lag)) {
      return Ui.stat(label, text(Ui.number(count)), hint, tone);
    }
    return Ui.stat(
        label,
        "Unknown",
        lag == null
            ? "No heartbeat yet"
            : "Was " + Ui.number(count) + ", " + Viewer.length(lag) + " ago");
  }

  private static DomContent suspects(
      String title,
      String otherwise,
      List<IncidentQueries.Suspect> suspects,
      Function<IncidentQueries.Suspect, DomContent> link) {
    boolean mixed = suspects.stream().map(IncidentQueries.Suspect::cluster).distinct().count() > 1;
    return Panels.ranking(
        title,
        otherwise,
        Ui.Tone.BAD,
        suspects.stream()
            .map(
                suspect ->
                    new TopList.Entry(
                        each(
                            link.apply(suspect),
                            Ui.when(
                                mixed, () -> Ui.muted(" " + Texts.printable(suspect.cluster())))),
                        suspect.incidents()))
            .toList());
  }

  private static DomContent openNow(View view, boolean flowing, Request request) {
    List<Incident> incidents =
        Stream.concat(view.paging().items().stream(), view.open().items().stream()).toList();
    boolean none = incidents.isEmpty() && view.late() == 0;
    Url list = request.url().at("incidents").with("last", null).with("from", null).with("to", null);
    DomContent content;
    if (!incidents.isEmpty()) {
      content = IncidentTable.draw(incidents, request.viewer(), UNFOLDED);
    } else if (flowing) {
      content =
          Ui.empty(
              none ? "No incident is open" : "No recent incident is open",
              "One appears here within seconds of its first line.");
    } else {
      content =
          Ui.empty(
              "Whether an incident is open is not known", "None was when records last arrived.");
    }
    return Ui.cardWith(
        "Open now",
        span(
            Ui.when(
                view.late() > 0,
                () ->
                    Ui.muted(
                        "Not counted: "
                            + Ui.number(view.late())
                            + " whose last error is over a day old. ")),
            a(none ? "Past incidents" : "All open incidents")
                .withHref(list.with("state", none ? null : "open").toString())),
        content);
  }
}
