package io.fabwatch.console.web;

import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.ActionRequest;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.json.ActionJson;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Takes actions and repairs, as JSON or from a form. A refused form comes back as it was sent. */
record ActionRoutes(
    ConsoleQueries queries,
    Recorder recorder,
    Responses responses,
    IncidentScreen incidents,
    RepairsScreen repairs) {
  private static final List<String> ACTION_FIELDS =
      List.of("action", "author", "text", "kind", "suspects");
  private static final List<String> REPAIR_FIELDS =
      List.of("component", "author", "text", "time", "cluster");

  void actionFromJson(Context http, Request request) throws IOException, InterruptedException {
    FormState body = json(http, request, ACTION_FIELDS);
    Recorder.Recorded<Action> done = act(incidents.find(request), body, request);
    HttpServer.json(http.status(status(done)), ActionJson.of(done.record()));
  }

  void repairFromJson(Context http, Request request) throws IOException, InterruptedException {
    Recorder.Recorded<Repair> done = repair(json(http, request, REPAIR_FIELDS), request);
    HttpServer.json(http.status(status(done)), ActionJson.of(done.record()));
  }

  void actionFromForm(Context http, Request request) throws IOException, InterruptedException {
    FormState form = FormState.of(RequestBodies.form(http), request.user());
    Responses.keepOnFailure(
        http,
        () ->
            Ui.ifKnown(
                form.get("text"),
                text -> Ui.card("What you wrote, to send again", Ui.logText(text))));
    Incident incident = incidents.find(request);
    try {
      Action done = act(incident, form, request).record();
      // Any other action shows at the top of the page.
      String place = done.type() == Action.Type.NOTE ? "#" + TrailPanels.ANCHOR : "";
      http.redirect(Url.of("incidents", incident.id()) + place, HttpStatus.SEE_OTHER);
    } catch (InvalidField mistake) {
      if (mistake.field().equals("action")) {
        throw mistake; // No form of ours sent it.
      }
      Request again = request.knowing(queries);
      responses.page(
          http.status(400), incidents.draw(incidents.load(again), again, form.refused(mistake)));
    }
  }

  void repairFromForm(Context http, Request request) throws IOException, InterruptedException {
    FormState form = FormState.of(RequestBodies.form(http), request.user());
    Responses.keepOnFailure(
        http, () -> Ui.card("Record a repair", RepairsScreen.recording(form, request)));
    try {
      repair(form, request);
      http.redirect("/repairs", HttpStatus.SEE_OTHER);
    } catch (InvalidField mistake) {
      Request again = request.knowing(queries);
      responses.page(
          http.status(400), repairs.draw(repairs.load(again), again, form.refused(mistake)));
    }
  }

  private Recorder.Recorded<Action> act(Incident incident, FormState form, Request request)
      throws IOException, InterruptedException {
    return recorder.act(
        incident,
        ActionRequest.of(
            form.get("action"),
            form.author(),
            form.get("text"),
            form.get("kind"),
            form.get("suspects")),
        request.now());
  }

  private Recorder.Recorded<Repair> repair(FormState form, Request request)
      throws IOException, InterruptedException {
    String given = form.get("time");
    Instant time = given == null ? null : request.times().readAny(given.strip());
    if (given != null && time == null) {
      throw new InvalidField(
          "time", "must be a time such as 2025-03-04T05:06:07Z, not " + InvalidField.quoted(given));
    }
    return recorder.repair(
        form.get("cluster"),
        form.get("component"),
        time,
        form.author(),
        form.get("text"),
        request.now());
  }

  private static FormState json(Context http, Request request, List<String> fields)
      throws IOException {
    Map<String, List<String>> body = RequestBodies.json(http);
    Request.url(http.path(), body, fields, true); // Refuses an unknown field.
    return FormState.of(body, request.user());
  }

  private static HttpStatus status(Recorder.Recorded<?> done) {
    return done.repeat() ? HttpStatus.OK : HttpStatus.CREATED;
  }
}
