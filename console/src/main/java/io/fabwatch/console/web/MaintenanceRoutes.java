package io.fabwatch.console.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;

/** Opens and ends windows. They go through Kafka, where alert delivery reads them. */
record MaintenanceRoutes(ConsoleQueries queries, Consumer<Maintenance> publish) {
  static final List<String> FIELDS =
      List.of(
          "cluster",
          "hosts",
          "switches",
          "links",
          "signatures",
          "author",
          "reason",
          "start",
          "end",
          "duration");

  private static final Duration PATIENCE = Duration.ofSeconds(5);

  Maintenance open(Request form) throws IOException, InterruptedException {
    Instant start = requireNonNullElse(form.time("start"), form.now());
    Instant end = form.time("end");
    Duration duration = form.read("duration", Times.DURATION_FORM, Times::duration);
    if ((end == null) == (duration == null)) {
      throw new BadInput("give either 'end' or 'duration'");
    }
    try {
      return save(
          Maintenance.of(
              form.text("cluster"),
              text(form, "hosts"),
              form.list("switches"),
              form.list("links"),
              form.list("signatures"),
              start,
              end != null ? end : start.plus(requireNonNull(duration)),
              requireNonNullElse(form.user(), text(form, "author")),
              text(form, "reason")));
    } catch (IllegalArgumentException e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
  }

  Maintenance end(Request request) throws IOException, InterruptedException {
    return save(
        queries.scanner().maintenance().stream()
            .filter(window -> window.id().equals(request.name()))
            .findAny()
            .orElseThrow(() -> new NotFoundResponse("no maintenance window has this id"))
            .endedAt(request.now()));
  }

  /** Waits a little for the sink, so that the next page shows the change. */
  private Maintenance save(Maintenance window) throws InterruptedException {
    publish.accept(window);
    Instant deadline = Instant.now().plus(PATIENCE);
    try {
      while (!queries.scanner().maintenance().contains(window)
          && Instant.now().isBefore(deadline)) {
        Thread.sleep(200);
      }
    } catch (IOException e) {
      return window; // It is in force, whether or not Elasticsearch can show it.
    }
    return window;
  }

  private static String text(Request form, String name) {
    return requireNonNullElse(form.text(name), "");
  }
}
