package io.fabwatch.benchmarks;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.app.run.Lifecycle;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.console.html.Ui;
import io.fabwatch.core.correlation.Analysis;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import io.fabwatch.core.verdict.IncidentAnalyzer;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.files.LocalParser;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Times the console's pages with a million events stored, and an incident of 10,000 nodes. */
public final class ConsoleBenchmark implements Benchmark {
  private static final String CLUSTER = ParseSettings.DEFAULT_CLUSTER;
  private static final int LOADS = 5;
  private static final List<EventClass> CLASSES = Words.constants(EventClass.class);

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);

  @Override
  public String name() {
    return "console";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    Config config = context.installation(name());
    String console = "http://" + HttpConfig.of(config);
    int events = context.scaled(1_000_000);
    int nodes = context.scaled(10_000);
    try (Lifecycle lifecycle = new Lifecycle()) {
      Pipeline pipeline = new Pipeline(config, EnumSet.of(Role.SINK, Role.CONSOLE));
      pipeline.start(lifecycle);
      context.say("storing " + Words.count(events, "simulated event"));
      Incident incident = store(pipeline.connection(), new SiteConfig(config), events, nodes);
      Instant deadline = Instant.now().plus(Duration.ofMinutes(30));
      while (!get(console + "/api/events?limit=1&cursor=0_x").contains("\"total\":" + events)) {
        context.check(Instant.now().isBefore(deadline), "every event to be stored");
        Thread.sleep(5000);
      }
      String all = Words.count(events, "event");
      String storm = Ui.number(nodes) + " of " + Ui.number(nodes);
      time(context, console, "/", Ui.number(events));
      time(context, console, "/?last=30d", Ui.number(events));
      time(context, console, "/incidents", "job-wide");
      time(context, console, "/incidents/" + incident.id(), storm);
      time(context, console, "/events", all);
      time(context, console, "/events?q=poll+failed", all);
      time(
          context,
          console,
          "/events?cursor=" + now.minusSeconds(72_000).toEpochMilli() + "_x",
          all);
      time(context, console, "/jobs/1", "job-wide");
      time(context, console, "/nodes/n1", "job-wide");
      time(context, console, "/signatures/PTLTE_NOT_FOUND", "job-wide");
    }
  }

  /** Job 1 fails on every node. Its events are copied over 23 hours, with eight ranks to a node. */
  private Incident store(KafkaConnection connection, SiteConfig site, int events, int nodes) {
    List<Nic> nics =
        IntStream.range(0, 4 * nodes)
            .mapToObj(
                i ->
                    new Nic(
                        CLUSTER,
                        "n" + (1 + i / 4),
                        "csv",
                        "cxi" + i % 4,
                        0,
                        null,
                        Map.of(
                            "switch",
                            "sw" + i / 64,
                            "nic_address",
                            "0x" + Integer.toHexString(i),
                            "shs",
                            "2.2.0")))
            .toList();
    Job job =
        new Job(
            CLUSTER,
            "1",
            null,
            "simulated",
            "user",
            null,
            "batch",
            "FAILED",
            now.minusSeconds(3600),
            now,
            "n[1-" + nodes + "]",
            null);
    ParseSettings parsing = site.parsing();
    List<Event> burst =
        LocalParser.eventsOf(
            parsing, "slurm-1.out", String.join("\n", CrayMpichOutput.burst("1", nodes, now)), now);
    Analysis analysis =
        new Analysis(
            new IncidentAnalyzer(site.policy(), parsing.catalogue()),
            new Inventories(nics),
            List.of(job));
    burst.forEach(analysis::observe);
    Incident incident = analysis.finish().incidents().get(0);
    try (Publisher publisher = new Publisher(connection)) {
      nics.forEach(publisher::nic);
      publisher.job(job);
      publisher.send(Topic.INCIDENTS, incident.id(), incident);
      for (int i = 0; i < events; i++) {
        Event event =
            copy(
                burst.get(i % nodes),
                i,
                now.minusMillis(82_800_000L * i / events),
                Integer.toString(1 + i / (8 * nodes)));
        publisher.send(Topic.EVENTS, event.id(), event);
      }
      publisher.flush();
    }
    return incident;
  }

  private static Event copy(Event of, int number, Instant time, String job) {
    return new EventBuilder(
            Ids.of(time, Integer.toString(number)),
            CLUSTER,
            Subject.job(job),
            of.source(),
            time,
            TimeSource.SHIPPER,
            CLASSES.get(number % 97 < 90 ? 0 : number % CLASSES.size()),
            of.signature(),
            of.message())
        .sequence(number)
        .file(of.file())
        .lineTime(time)
        .code(of.code())
        .host(of.host())
        .rank(of.rank())
        .job(job)
        .step(of.step())
        .details(of.details())
        .labels(Map.of("shs", "2.2.0"))
        .build();
  }

  private void time(BenchmarkContext context, String console, String path, String expected)
      throws IOException, InterruptedException {
    long[] millis = new long[1 + LOADS];
    for (int i = 0; i < millis.length; i++) {
      long started = System.nanoTime();
      String page = get(console + path);
      millis[i] = (System.nanoTime() - started) / 1_000_000;
      context.check(page.contains(expected), path + " to show '" + expected + "'");
    }
    context.report(
        "Console `" + path + "`",
        millis[0]
            + " ms at first, then at most "
            + Arrays.stream(millis).skip(1).max().orElseThrow()
            + " ms");
  }

  private String get(String address) throws IOException, InterruptedException {
    return client
        .send(
            HttpRequest.newBuilder(URI.create(address)).build(),
            HttpResponse.BodyHandlers.ofString())
        .body();
  }
}
