package io.fabwatch.app.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Http;
import io.fabwatch.app.testbed.Installation;
import io.fabwatch.app.testbed.Routine;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.IncidentReport;
import io.fabwatch.core.incident.NodeFault;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.recurrence.RecurrenceDetector;
import io.fabwatch.core.text.Ids;
import io.fabwatch.schemas.topic.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecurrenceIT {
  private final Instant now = Instant.now();

  @TempDir Path folder;

  @Test
  void theOverviewsFiguresStayWhenFlapsGetTheirParent() throws Exception {
    var flaps = List.of(flap(1, false), flap(2, true), flap(3, false));
    var fault = new NodeFault("n3", false, List.of(), 1);
    var reports =
        flaps.stream()
            .map(flap -> new IncidentReport(flap, List.of(), null, null, fault, null, null))
            .toList();
    Incident parent =
        new RecurrenceDetector(CorrelationPolicy.DEFAULT).find(reports, List.of()).get(0).parent();

    try (var site = new Installation("recurrence", folder).start(Role.SINK, Role.CONSOLE)) {
      for (var flap : flaps) {
        publish(site, flap);
      }
      Routine.eventually(() -> assertThat(figures(site).path("incidents").asInt()).isEqualTo(3));
      JsonNode before = figures(site);

      publish(site, parent);
      for (var flap : flaps) {
        publish(site, flap.repeatUnder(parent.id()));
      }
      Routine.eventually(
          () -> assertThat(site.documents("incidents", "repeats:3 OR _exists_:parent")).hasSize(4));

      assertThat(before.path("paging").asInt()).isEqualTo(1);
      assertThat(figures(site)).isEqualTo(before);
      assertThat(Http.get(site.http, "/incidents/" + parent.id()).body())
          .contains("keeps failing", "3 incidents");
    }
  }

  private static JsonNode figures(Installation site) throws Exception {
    return Http.get(site.http, "/api/overview?last=6h").json().path("period");
  }

  private static void publish(Installation site, Incident incident) throws Exception {
    site.send(
        Topic.INCIDENTS, incident.id(), null, site.connection.write(Topic.INCIDENTS, incident));
  }

  private Incident flap(int job, boolean hurt) {
    var time = now.minusSeconds(3600L * job);
    return new Incident(
        Ids.of(time, "" + job),
        "c",
        Incident.Scope.JOB,
        List.of("" + job),
        null,
        Incident.State.CLOSED,
        time,
        time,
        1,
        0,
        "n3",
        List.of(),
        hurt,
        new Verdict(Verdict.Kind.NODE, List.of("n3"), Verdict.Confidence.HIGH, "", List.of(), ""),
        null,
        null,
        List.of());
  }
}
