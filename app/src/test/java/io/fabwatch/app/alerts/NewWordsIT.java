package io.fabwatch.app.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Word;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sink, the console and alerts, on records with words that only a later release knows. */
class NewWordsIT {
  private final Instant now = Instant.now().minusSeconds(30);

  @TempDir Path folder;

  @Test
  void theyAreStoredShownAndPagedAsWritten() throws Exception {
    try (var hooks = new WebhookReceivers();
        var site =
            new Installation(
                    "words",
                    folder,
                    "alerts.hold: 0",
                    "alerts.webhook.url: " + hooks.url("/page"),
                    "alerts.ticket.url: " + hooks.url("/ticket"))
                .start(Role.SINK, Role.CONSOLE, Role.ALERTS)) {
      var event = event();
      var paging = incident("7", "eclipse", true);
      var rollup = Rollup.empty(Rollup.By.JOB, "7", event);
      site.send(Topic.EVENTS, event.id(), null, site.connection.write(Topic.EVENTS, event));
      site.send(Topic.ROLLUPS, rollup.id(), null, site.connection.write(Topic.ROLLUPS, rollup));
      for (var incident : List.of(paging, incident("8", "drizzle", false))) {
        site.send(
            Topic.INCIDENTS, incident.id(), null, site.connection.write(Topic.INCIDENTS, incident));
      }

      Routine.eventually(
          () -> {
            assertThat(site.documents("events", "class:weather AND time_source:sundial"))
                .hasSize(1);
            assertThat(site.documents("rollups", "class:weather")).hasSize(1);
            assertThat(site.documents("incidents", "verdict.kind:eclipse")).hasSize(1);
            assertThat(kinds(hooks, "/page")).containsExactly("eclipse");
            assertThat(kinds(hooks, "/ticket")).containsExactly("drizzle");
          });
      Map.of(
              "/",
              "weather",
              "/events",
              "weather",
              "/api/events",
              "\"weather\"",
              "/signatures/sky",
              "weather",
              "/jobs/7",
              "eclipse",
              "/incidents",
              "eclipse",
              "/api/incidents",
              "\"eclipse\"",
              "/incidents/" + paging.id(),
              "omen")
          .forEach(
              (page, word) -> {
                var answer = Http.get(site.http, page);
                assertThat(answer.status()).as(page).isEqualTo(200);
                assertThat(answer.body()).as(page).contains(word);
              });
      assertThat(site.deadLetters()).isEmpty();
    }
  }

  private static List<String> kinds(WebhookReceivers hooks, String path) {
    return hooks.bodies(path).stream()
        .map(body -> body.at("/incident/verdict/kind").asText())
        .toList();
  }

  private Event event() {
    return new EventBuilder(
            Ids.of(now, "event"),
            "c",
            Subject.job("7"),
            "source",
            now,
            Word.read(TimeSource.class, "sundial"),
            Word.read(EventClass.class, "weather"),
            "sky",
            "dark")
        .sequence(1)
        .host("n1")
        .job("7")
        .build();
  }

  private Incident incident(String job, String kind, boolean pages) {
    var line =
        new Verdict.Evidence(Word.read(Verdict.Role.class, "omen"), null, null, now, "n1", "dark");
    return new Incident(
        Ids.of(now, job),
        "c",
        Incident.Scope.JOB,
        List.of(job),
        null,
        pages ? Incident.State.OPEN : Incident.State.CLOSED,
        now,
        now,
        1,
        1,
        "n" + job,
        List.of(new Incident.SignatureCount("sky", null, 1)),
        pages,
        new Verdict(
            Word.read(Verdict.Kind.class, kind),
            List.of(),
            Verdict.Confidence.LOW,
            "Dark.",
            List.of(line),
            "Wait."),
        null,
        null,
        List.of());
  }
}
