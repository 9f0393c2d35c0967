package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Logs in, incidents out: what {@code analyze} and the topology must agree on. */
public interface Engine extends AutoCloseable {
  ParseSettings PARSING = ParseSettings.defaults(Catalogue.builtIn());
  Instant ARRIVAL = Instant.parse("2026-01-01T00:00:00Z");

  /** Tells a story to both engines, and returns the incidents, on which they must agree. */
  static List<Incident> both(Path stateDir, Consumer<Engine> story) {
    var local = new LocalEngine();
    try (var live = new DrivenTopology(stateDir)) {
      story.accept(local);
      story.accept(live);
      var incidents = local.incidents();
      assertThat(live.incidents()).as("live, against analyze").isEqualTo(incidents);
      return incidents;
    }
  }

  void inventory(List<Nic> rows);

  void job(Job job);

  void line(LogLine line);

  default void lines(List<LogLine> lines) {
    lines.forEach(this::line);
  }

  /** Lets all that was sent take effect, so that what follows really comes later. */
  default void settle() {}

  /** The closed incidents, newest first. */
  List<Incident> incidents();

  long count(LineOutcome outcome);

  @Override
  default void close() {}
}
