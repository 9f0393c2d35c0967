package io.fabwatch.console.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.inventory.Port;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.json.PublicJson;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens and ends windows. They go through Kafka, where alert delivery reads them. */
final class MaintenanceRoutes {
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

  /** The form's box that overrules the doubts. */
  static final String ANYWAY = "anyway";

  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** The same request within this time is a double click. */
  private static final Duration REPEAT = Duration.ofSeconds(20);

  private record Opened(Request request, Maintenance window) {}

  private record Checked(Maintenance window, List<InvalidField> doubts) {}

  private final ConsoleQueries queries;
  private final Responses responses;
  private final Supplier<Catalogue> catalogue;
  private final Consumer<Maintenance> publish;
  private @Nullable Opened last;

  MaintenanceRoutes(
      ConsoleQueries queries,
      Responses responses,
      Supplier<Catalogue> catalogue,
      Consumer<Maintenance> publish) {
    this.queries = queries;
    this.responses = responses;
    this.catalogue = catalogue;
    this.publish = publish;
  }

  /** A doubtful window comes back to its author, who can then insist. */
  void openFromForm(Context http, Request form) throws InterruptedException {
    Responses.keepOnFailure(http, () -> MaintenanceScreen.controls(form, false));
    Checked checked = check(form);
    if (!checked.doubts().isEmpty() && form.text(ANYWAY) == null) {
      String reasons = checked.doubts().stream().map(Throwable::getMessage).collect(joining("; "));
      responses.page(
          http.status(400),
          PageContent.still(
              "Maintenance",
              Controls.mistake(
                  checked.doubts().get(0).field(), "No window was opened: " + reasons + "."),
              MaintenanceScreen.controls(form, true)));
      return;
    }
    Maintenance window = open(form, checked.window());
    if (awaitStored(window)) {
      http.redirect("/maintenance", HttpStatus.SEE_OTHER);
    } else {
      responses.page(http, MaintenanceScreen.unlisted(window, form));
    }
  }

  void openFromJson(Context http, Request body) throws InterruptedException {
    Checked checked = check(body);
    Maintenance window = open(body, checked.window());
    awaitStored(window);
    ObjectNode json = PublicJson.of(window);
    ArrayNode warnings = json.putArray("warnings");
    checked.doubts().forEach(doubt -> warnings.add(doubt.getMessage()));
    HttpServer.json(http.status(201), json);
  }

  Maintenance end(Request request) throws IOException, InterruptedException {
    Maintenance ended =
        queries.scanner().maintenance().stream()
            .filter(window -> window.id().equals(request.name()))
            .findAny()
            .orElseThrow(() -> new NotFoundResponse("no maintenance window has this id"))
            .endedAt(request.now());
    synchronized (this) {
      last = null;
    }
    publish.accept(ended);
    awaitStored(ended);
    return ended;
  }

  private synchronized Maintenance open(Request request, Maintenance window) {
    if (last != null
        && last.request().url().equals(request.url())
        && Objects.equals(last.request().user(), request.user())
        && request.now().isBefore(last.request().now().plus(REPEAT))) {
      return last.window();
    }
    publish.accept(window);
    last = new Opened(request, window);
    return window;
  }

  /** Muting must work while Elasticsearch is down, so the names then go unchecked. */
  private Checked check(Request form) {
    WindowCheck check = new WindowCheck(queries, new Signatures(catalogue.get()), form.now());
    List<String> signatures = check.spelledSignatures(form.list("signatures"));
    try {
      Maintenance window =
          window(
              form, check.spelledSwitches(form.text("cluster"), form.list("switches")), signatures);
      return new Checked(window, check.doubts(window));
    } catch (IOException e) {
      return new Checked(window(form, form.list("switches"), signatures), List.of());
    }
  }

  private static Maintenance window(Request form, List<String> switches, List<String> signatures) {
    Instant start = requireNonNullElse(form.time("start"), form.now());
    Instant end = form.time("end");
    Duration duration = form.read("duration", Times.DURATION_FORM, Times::duration);
    if ((end == null) == (duration == null)) {
      throw new InvalidField("duration", "or 'end' must be given, but not both");
    }
    form.read(
        "hosts",
        "a hostlist such as nid[001000-001015]",
        hosts -> Optional.of(hosts).filter(MaintenanceRoutes::isHostlist));
    form.read(
        "links",
        "ends of links, as SWITCH:PORT or HOST:DEVICE",
        links ->
            Optional.of(links)
                .filter(
                    all ->
                        form.list("links").stream()
                            .allMatch(link -> Port.parse(link).isPresent())));
    try {
      return Maintenance.of(
          form.text("cluster"),
          text(form, "hosts"),
          switches,
          form.list("links"),
          signatures,
          start,
          end != null ? end : start.plus(requireNonNull(duration)),
          requireNonNullElse(form.user(), text(form, "author")),
          text(form, "reason"));
    } catch (IllegalArgumentException e) {
      throw new BadInput(requireNonNull(e.getMessage()));
    }
  }

  private static boolean isHostlist(String hosts) {
    try {
      return Hostlist.expand(hosts).stream().allMatch(name -> Hosts.canonical(name) != null);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** Waits a little for the sink, and returns whether the next page will show the change. */
  private boolean awaitStored(Maintenance window) throws InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    try {
      while (!queries.scanner().maintenance().contains(window)) {
        if (Instant.now().isAfter(deadline)) {
          return false;
        }
        Thread.sleep(200);
      }
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private static String text(Request form, String name) {
    return requireNonNullElse(form.text(name), "");
  }
}
