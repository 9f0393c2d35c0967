package io.fabwatch.console.web;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.text;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.console.html.WarningTable;
import io.fabwatch.console.ticket.JobAnswer;
import io.fabwatch.console.ticket.JobAnswers;
import io.fabwatch.console.ticket.Outcome;
import io.fabwatch.console.ticket.OutcomeView;
import io.fabwatch.console.ticket.TicketJson;
import io.fabwatch.console.ticket.TicketText;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.rules.CurrentCatalogue;
import io.fabwatch.sinkelastic.query.EventActivity;
import io.fabwatch.sinkelastic.query.EventQueries;
import io.fabwatch.sinkelastic.query.FoundJob;
import io.fabwatch.sinkelastic.query.Hits;
import io.fabwatch.sinkelastic.query.IncidentQueries;
import io.fabwatch.sinkelastic.query.SearchFilter;
import io.javalin.http.NotFoundResponse;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** All that is known of one cluster's job, over all its runs; or of an array. */
record JobScreen(ConsoleQueries queries, JobAnswers answers, CurrentCatalogue rules)
    implements Screen<JobScreen.View> {
  private static final Duration MARGIN = Duration.ofMinutes(1);
  private static final int MOST_RUNS = 100;

  /** Another job that goes by the same name. */
  record Namesake(String job, String cluster) {}

  /** {@code ticket} is the JSON of {@code fabwatch job}. */
  record View(
      String job,
      String cluster,
      List<Namesake> others,
      @JsonIgnore JobAnswer answer,
      JsonNode ticket,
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
    List<FoundJob> found = answers.find(request.text("cluster"), request.name());
    if (found.isEmpty()) {
      throw new NotFoundResponse(JobAnswers.unknown(request.text("cluster"), request.name()));
    }
    FoundJob job = found.get(0);
    SearchFilter filter = job.filter();
    Hits<Incident> incidents =
        queries.incidents().list(filter, IncidentQueries.Traits.ANY, null, 20);
    Hits<EventQueries.Found> events =
        queries.events().list(filter, EventQueries.Traits.ANY, null, 10);
    SortedSet<Instant> times = new TreeSet<>(Set.of(job.latest()));
    job.runs()
        .forEach(
            run ->
                Collections.addAll(
                    times, run.start(), requireNonNullElse(run.end(), request.now())));
    incidents
        .items()
        .forEach(incident -> Collections.addAll(times, incident.start(), incident.end()));
    events.items().forEach(event -> times.add(event.time()));
    SearchFilter span = filter.during(times.first().minus(MARGIN), times.last().plus(MARGIN));
    JobAnswer answer = answers.answer(job, request.now());
    return new View(
        job.id(),
        job.cluster(),
        found.stream().skip(1).map(other -> new Namesake(other.id(), other.cluster())).toList(),
        answer,
        TicketJson.of(answer, request.times().zone()),
        job.runs(),
        incidents,
        queries.events().activity(span, EventQueries.Traits.ANY, EventChart.stepFor(span)),
        events,
        new JobSlowdowns(queries.events(), rules.get())
            .find(job.id(), filter, job.runs(), request.now()));
  }

  @Override
  public PageContent draw(View view, Request request) {
    Viewer viewer = request.viewer().inCluster(view.cluster());
    Panels panels = new Panels(viewer);
    TicketText words = new TicketText(view.answer(), viewer.zone());
    List<Outcome> outcomes = view.answer().outcomes();
    Url events =
        viewer
            .url("events")
            .with("job", view.job())
            .during(view.activity().from(), view.activity().to());
    return new PageContent(
        "Job " + view.job(),
        div(
                h1("Job " + Texts.printable(view.job())),
                Ui.copyButton("Copy the answer for a ticket", words.text()))
            .withClass("heading"),
        each(
            namesakes(view, viewer),
            each(
                words.arraySummary().stream()
                    .map(summary -> Ui.note(Ui.Tone.INFO, Texts.printable(summary)))),
            each(outcomes, outcome -> new OutcomeView(viewer).draw(outcome, outcomes.size() == 1)),
            each(words.leftOut().stream().map(Ui::muted)),
            runs(view.runs(), panels),
            Ui.when(
                view.incidents().total() > 0,
                () -> panels.incidents("Incidents", "", view.incidents(), events.at("incidents"))),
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

  private static DomContent namesakes(View view, Viewer viewer) {
    return Ui.when(
        !view.others().isEmpty(),
        () ->
            Ui.note(
                Ui.Tone.WARN,
                Panels.plain(
                    "This is the latest job of that name, on cluster "
                        + view.cluster()
                        + ". There is also "),
                Ui.few(
                    view.others(),
                    20,
                    other ->
                        viewer.link(
                            "job " + other.job() + " on " + other.cluster(),
                            viewer.inCluster(other.cluster()).url("jobs", other.job()))),
                text(".")));
  }

  private static DomContent runs(List<Job> runs, Panels panels) {
    return Ui.cardWith(
        "Runs",
        Ui.when(
            runs.size() > MOST_RUNS,
            () -> Ui.muted("The latest " + MOST_RUNS + " of " + Ui.number(runs.size()))),
        runs.isEmpty()
            ? Ui.empty(
                "The scheduler's record has not arrived",
                "`fabwatch jobs --follow` publishes them, and adds the user and the silent nodes to each incident.")
            : panels.runs(runs.stream().limit(MOST_RUNS).toList()));
  }
}
