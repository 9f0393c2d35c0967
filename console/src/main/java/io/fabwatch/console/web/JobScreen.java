package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.html.WarningTable;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** All that is known of a job, over all its runs. */
record JobScreen(ConsoleQueries queries, Catalogue catalogue) implements Screen<JobScreen.View> {
  private static final Duration MARGIN = Duration.ofMinutes(1);

  record View(
      String job,
      List<Job> runs,
      Hits<Incident> incidents,
      EventActivity activity,
      Hits<EventQueries.Found> events,
      List<Warning> findings) {}

  @Override
  public List<String> parameters() {
    return List.of("cluster");
  }

  @Override
  public View load(Request request) throws IOException {
    List<Job> runs = queries.jobs().runs(request.text("cluster"), List.of(request.name()), null);
    List<String> ids =
        Stream.concat(
                Stream.of(request.name()),
                runs.stream()
                    .flatMap(
                        run -> Stream.concat(Stream.of(run.subject()), run.aliases().stream())))
            .distinct()
            .toList();
    SearchFilter filter = request.filter().ofJob(ids);
    Hits<Incident> incidents =
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, 20);
    Hits<EventQueries.Found> events =
        queries.events().list(filter, EventQueries.Traits.ANY, null, 10);
    SortedSet<Instant> times = new TreeSet<>();
    runs.forEach(
        run ->
            Collections.addAll(times, run.start(), requireNonNullElse(run.end(), request.now())));
    incidents
        .items()
        .forEach(incident -> Collections.addAll(times, incident.start(), incident.end()));
    events.items().forEach(event -> times.add(event.time()));
    if (times.isEmpty()) {
      throw new NotFoundResponse(
          "nothing is stored of job "
              + request.name()
              + ": no record from the scheduler, and no recognised line");
    }
    SearchFilter span = filter.during(times.first().minus(MARGIN), times.last().plus(MARGIN));
    return new View(
        request.name(),
        runs,
        incidents,
        queries.events().activity(span, EventQueries.Traits.ANY, EventChart.stepFor(span)),
        events,
        new JobSlowdowns(queries.events(), catalogue)
            .find(request.name(), filter, runs, request.now()));
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer();
    Panels panels = new Panels(viewer);
    Url events =
        viewer
            .url("events")
            .with("job", view.runs().isEmpty() ? view.job() : view.runs().get(0).subject())
            .during(view.activity().from(), view.activity().to());
    return new PageContent(
        "Job " + view.job(),
        h1("Job " + Texts.printable(view.job())),
        each(
            Ui.card(
                "Runs",
                view.runs().isEmpty()
                    ? Ui.empty(
                        "The scheduler's record has not arrived",
                        "`fabwatch jobs --follow` publishes them, and adds the user and the silent nodes to each incident.")
                    : panels.runs(view.runs())),
            panels.incidents(
                "Incidents",
                "No fabric error was recognised, which does not show that the fabric was healthy.",
                view.incidents(),
                events.at("incidents")),
            WarningTable.draw(view.findings()),
            Ui.when(
                view.events().total() > 0,
                () ->
                    each(
                        new EventChart(view.activity(), viewer, events).draw(),
                        Ui.columns(
                            panels.signatures(view.activity()), panels.hosts(view.activity())),
                        panels.latestEvents(view.events(), events)))));
  }
}
