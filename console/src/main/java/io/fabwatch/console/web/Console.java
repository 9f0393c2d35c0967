package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.action.Recorder;
import io.fabwatch.console.fabric.FabricReader;
import io.fabwatch.console.html.Ui;
import io.fabwatch.console.http.Authenticator;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.console.ticket.JobAnswers;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.hook.HookLog;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.maintenance.Muting;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.schemas.json.PublicJson;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import j2html.tags.DomContent;
import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The console's routes. Each page has a twin under {@code /api}. */
public final class Console {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
  private static final Set<String> OPEN =
      Set.of("/health/live", "/health/ready", "/metrics", "/login", "/logout");

  /** They take a POST, but change nothing. */
  private static final Set<String> ANALYSES = Set.of("/analyze", "/api/analyze");

  private final ConsoleQueries queries;
  private final Authenticator authenticator;
  private final ParseSettings parsing;
  private final CorrelationPolicy policy;
  private final MaintenanceRoutes windows;
  private final Responses responses;
  private final Recorder recorder;
  private final HooksScreen hooks;

  /** {@code publish} returns once Kafka has the window. */
  public Console(
      ConsoleQueries queries,
      Authenticator authenticator,
      ParseSettings parsing,
      CorrelationPolicy policy,
      Consumer<Maintenance> publish,
      Recorder.Destination destination,
      HookLog hookLog) {
    this.queries = queries;
    this.authenticator = authenticator;
    this.parsing = parsing;
    this.policy = policy;
    responses = new Responses(queries);
    windows = new MaintenanceRoutes(queries, responses, parsing::catalogue, publish);
    recorder = queries.recorder(destination);
    hooks = new HooksScreen(hookLog);
  }

  public void mount(Javalin server) {
    server.before(this::guard);
    server.exception(Exception.class, responses::failure);
    server.exception(HttpResponseException.class, responses::failure);
    Stream.of(StaticFiles.values()).forEach(file -> file.mount(server));
    server.get("/login", this::offerSignIn);
    server.post("/login", this::signIn);
    server.post(
        "/logout",
        http -> {
          Authenticator.signOut(http);
          http.redirect("/login", HttpStatus.SEE_OTHER);
        });
    server.get("/status", responses::status);

    mount(server, "/", new OverviewScreen(queries));
    mount(server, "/incidents", new IncidentsScreen(queries));

    mount(server, "/events", new EventsScreen(queries));
    JobAnswers jobs =
        new JobAnswers(
            queries.inventory(),
            queries.scanner(),
            new IncidentAnalyzer(policy, parsing.rules()),
            parsing.fileNames());
    mount(server, "/jobs/{name}", new JobScreen(queries, jobs, parsing.rules()));
    mount(server, "/nodes/{name}", new NodeScreen(queries));
    mount(server, "/signatures/{name}", new SignatureScreen(queries, parsing.rules()));
    mount(server, "/report", new ReportScreen(queries));
    mount(server, "/bundle", new BundleScreen(queries));
    mount(server, "/compare", new CompareScreen(queries));
    mount(server, "/nodes", new LemonsScreen(queries));
    FabricReader fabrics = queries.fabrics();
    mount(server, "/fabric", new FabricScreen(fabrics));
    mount(server, "/switches/<name>", new SwitchScreen(queries, fabrics));
    mount(server, "/links", new BadLinksScreen(queries));
    mount(server, "/links/<name>", new LinkScreen(queries, fabrics));
    mount(server, "/maintenance", new MaintenanceScreen(queries));
    SearchRedirect search = new SearchRedirect(queries, fabrics, jobs, parsing.rules());
    server.get(
        "/find",
        http -> http.redirect(search.find(request(http, List.of("q")).text("q")).toString()));
    mountAnalyze(server, jobs);
    mountChanges(server);
    server.get(
        OpenApi.ROUTE,
        http -> {
          request(http, List.of());
          HttpServer.json(http, OpenApi.description());
        });
    mountActions(server);
    mountHooks(server);
  }

  private <V> void mount(Javalin server, String path, Screen<V> screen) {
    for (String route : List.of(path, path.equals("/") ? "/api/overview" : "/api" + path)) {
      server.get(
          route,
          http -> {
            Request request = request(http, screen.parameters());
            Responses.keepOnFailure(http, () -> screen.controls(request));
            serve(http, screen, request.knowing(queries));
          });
    }
  }

  private <V> void serve(Context http, Screen<V> screen, Request request) throws IOException {
    V view = screen.load(request);
    Optional<Screen.Download> download = screen.download(view, request);
    if (download.isPresent()) {
      Responses.download(http, download.get());
    } else if (request.isApi()) {
      HttpServer.json(http, ApiJson.of(view, request.trails()));
    } else {
      responses.page(http, screen.draw(view, request).under(unknownCluster(request)));
    }
  }

  /** A mistyped cluster has no incidents, which must not pass for good news. */
  private DomContent unknownCluster(Request request) throws IOException {
    String cluster = request.text("cluster");
    if (cluster == null || queries.clusters().has(cluster, request.now())) {
      return each();
    }
    List<String> known = queries.clusters().names(request.now());
    return Ui.note(
        Ui.Tone.WARN,
        Texts.printable(
            "Nothing is stored of a cluster "
                + InvalidField.quoted(cluster)
                + "."
                + (known.isEmpty() ? "" : " There is data of " + String.join(", ", known) + ".")));
  }

  private void mountAnalyze(Javalin server, JobAnswers jobs) {
    AnalyzeRoutes analyzeRoutes =
        new AnalyzeRoutes(
            new UploadAnalyzer(queries, jobs, parsing, policy), policy, parsing.cluster());
    List<String> parameters = List.of("name", "cluster", "job");
    server.get(
        "/analyze", http -> responses.page(http, analyzeRoutes.blank(request(http, parameters))));
    server.post(
        "/analyze",
        http -> responses.page(http, analyzeRoutes.answer(http, request(http, parameters))));
    server.post(
        "/api/analyze",
        http -> HttpServer.json(http, analyzeRoutes.json(http, request(http, parameters))));
  }

  private void mountChanges(Javalin server) {
    server.post(
        "/maintenance",
        http ->
            windows.openFromForm(
                http,
                request(
                    http,
                    RequestBodies.form(http),
                    Request.and(MaintenanceRoutes.FIELDS, MaintenanceRoutes.ANYWAY))));
    server.post(
        "/maintenance/{name}/end",
        http -> {
          windows.end(request(http, List.of()));
          http.redirect("/maintenance", HttpStatus.SEE_OTHER);
        });
    server.post(
        "/api/maintenance",
        http ->
            windows.openFromJson(
                http, request(http, RequestBodies.json(http), MaintenanceRoutes.FIELDS)));
    server.post(
        "/api/maintenance/{name}/end",
        http -> HttpServer.json(http, PublicJson.of(windows.end(request(http, List.of())))));
  }

  private void mountActions(Javalin server) {
    IncidentScreen incident = new IncidentScreen(queries, policy.gap());
    RepairsScreen repairs = new RepairsScreen(queries);
    mount(server, "/incidents/{name}", incident);
    mount(server, "/repairs", repairs);
    mount(server, "/corrections", new CorrectionsScreen(queries));
    ActionRoutes routes = new ActionRoutes(queries, recorder, responses, incident, repairs);
    // A form posts to its own page, so that the page of a refusal can be refreshed like any other.
    server.post("/incidents/{name}", http -> routes.actionFromForm(http, request(http, List.of())));
    server.post("/repairs", http -> routes.repairFromForm(http, request(http, List.of())));
    server.post(
        "/api/incidents/{name}/actions",
        http -> routes.actionFromJson(http, request(http, Map.of(), List.of())));
    server.post(
        "/api/repairs", http -> routes.repairFromJson(http, request(http, Map.of(), List.of())));
  }

  private void mountHooks(Javalin server) {
    mount(server, "/hooks", hooks);
    server.post(
        "/hooks/resume",
        http -> {
          hooks.resume(request(http, RequestBodies.form(http), HooksScreen.RESUME_FIELDS));
          http.redirect("/hooks", HttpStatus.SEE_OTHER);
        });
    server.post(
        "/api/hooks/resume",
        http -> {
          Request body = request(http, RequestBodies.json(http), HooksScreen.RESUME_FIELDS);
          HttpServer.json(http, PublicJson.of(hooks.resume(body)));
        });
  }

  private void guard(Context http) {
    http.header("Content-Security-Policy", POLICY)
        .header("Referrer-Policy", "same-origin")
        .header("Cache-Control", "private, no-cache");
    Authenticator.refuseOtherSites(http);
    if (!OPEN.contains(http.path()) && !http.path().startsWith(StaticFiles.FOLDER)) {
      authenticator.admit(http, ANALYSES.contains(http.path()), Instant.now());
    }
  }

  private void offerSignIn(Context http) {
    if (authenticator.takesToken()) {
      responses.signIn(http, "/", false);
    } else {
      http.redirect("/");
    }
  }

  private void signIn(Context http) throws IOException {
    Request form = request(http, RequestBodies.form(http), List.of("token", "next"));
    // Only a path of ours: a browser reads "//x" and "/\x" as another site.
    String next =
        Optional.ofNullable(form.text("next"))
            .filter(path -> path.matches("/(?![/\\\\])\\p{Graph}*"))
            .orElse("/");
    if (authenticator.signIn(http, requireNonNullElse(form.text("token"), ""), form.now())) {
      http.redirect(next, HttpStatus.SEE_OTHER);
    } else {
      responses.signIn(http.status(401), next, true);
    }
  }

  private Request request(Context http, List<String> known) {
    return request(http, http.queryParamMap(), known);
  }

  private Request request(Context http, Map<String, List<String>> given, List<String> known) {
    return new Request(
        Request.url(http.path(), given, known, Request.isApi(http.path())),
        http.pathParamMap().getOrDefault("name", ""),
        authenticator.user(http).orElse(null),
        parsing.times(),
        Instant.now().truncatedTo(ChronoUnit.MILLIS),
        Trails.NONE,
        Muting.NONE);
  }
}
