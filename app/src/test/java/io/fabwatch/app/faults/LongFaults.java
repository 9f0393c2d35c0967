package io.fabwatch.app.faults;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.alerts.WebhookReceivers;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.app.testbed.Testbed;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Each fault at length, on servers of its own: {@code .ci/long faults}. */
class LongFaults {
  private static final long SEED = Long.getLong("seed", System.currentTimeMillis() % 100_000);
  private static final int PARTITIONS = Integer.getInteger("partitions", 4);
  private static final int INSTANCES = Integer.getInteger("instances", 1);

  private static OwnServers servers;
  private static FaultRun.Plan plan;
  private static Map<String, JsonNode> expected;

  @BeforeAll
  static void runUndisturbed() throws Exception {
    System.out.println("seed " + SEED);
    servers = new OwnServers("faults");
    var registry = URI.create(Testbed.registry());
    plan =
        new FaultRun.Plan(
            SEED,
            new Load(SEED, 25).onLargeMachine(),
            PARTITIONS,
            servers.folder,
            servers.kafka,
            servers.elastic,
            registry);
    expected = FaultRun.undisturbed("undisturbed", plan);
  }

  @AfterAll
  static void stop() {
    servers.close();
  }

  @Test
  void kills() throws Exception {
    try (var run = new FaultRun("kills", plan)) {
      var instance = start(run, ofMinutes(5));
      for (boolean wiped : List.of(false, true, false)) {
        run.idle(ofSeconds(10));
        run.kill(instance.process(), "the instance");
        if (wiped) {
          run.wipe(instance);
        }
        instance.process().start();
        instance.awaitReady();
      }
      run.idle(ofSeconds(3));
      run.kill(instance.process(), "the instance while it catches up");
      instance.process().start();
      run.endsWith(expected);
    }
  }

  @Test
  void instances() throws Exception {
    try (var run = new FaultRun("instances", plan)) {
      var running = launch(run.site, Math.max(2, INSTANCES), "streams,sink");
      var first = running.get(0);
      var second = running.get(1);
      run.feed(ofMinutes(3));
      Thread.sleep(10_000);
      run.idle(ofSeconds(10));
      run.kill(first.process(), "the first instance");
      run.idle(ofSeconds(30));
      run.site.launch().awaitReady();
      run.note("another instance has joined");
      second.awaitReady();
      run.endsWith(expected);
    }
  }

  @Test
  void broker() throws Exception {
    try (var run = new FaultRun("broker", plan)) {
      start(run, ofMinutes(2));
      Thread.sleep(10_000);
      run.idle(ofSeconds(10));
      run.kill(servers.broker, "the broker");
      Thread.sleep(20_000);
      servers.broker.start();
      run.endsWith(expected);
    }
  }

  @Test
  void elasticsearch() throws Exception {
    try (var run = new FaultRun("elasticsearch", plan)) {
      var instance = start(run, ofMinutes(3));
      run.refuse(run.elasticGate, FaultProxy.Mode.BUSY, ofSeconds(15), "Elasticsearch");
      run.readOnly(instance, ofSeconds(10));
      servers.stopElasticsearch();
      run.note("stopped Elasticsearch");
      Thread.sleep(ofMinutes(2).toMillis());
      servers.startElasticsearch();
      run.note("Elasticsearch is back");
      run.endsWith(expected);
    }
  }

  @Test
  void registry() throws Exception {
    try (var run = new FaultRun("registry", plan)) {
      start(run, ofMinutes(2));
      run.idle(ofSeconds(10));
      run.registryDown(ofSeconds(40));
      run.endsWith(expected);
    }
  }

  /** The process is down for longer than it takes an incident to close, while a page fires. */
  @Test
  void outage() throws Exception {
    var closeAfter = ofSeconds(30);
    var downtime = closeAfter.plusSeconds(15);
    try (var onCall = new WebhookReceivers();
        var site =
            new Deployment(
                "outage",
                servers.folder,
                servers.kafka,
                servers.elastic,
                Map.of(
                    "topics.partitions",
                    PARTITIONS,
                    "correlation.close-after",
                    closeAfter.toSeconds() + "s",
                    "alerts.webhook.url",
                    onCall.url("/page"),
                    "alerts.hold",
                    "2s",
                    "alerts.resend",
                    "5s"))) {
      Supplier<List<String>> heard =
          () -> onCall.bodies("/page").stream().map(body -> body.path("status").asText()).toList();
      var job = new FailingJob(site);
      var all = launch(site, INSTANCES, "streams,sink,alerts");
      job.failFor(ofSeconds(15));
      failUntil(job, () -> !heard.get().isEmpty());
      job.failFor(ofSeconds(5));

      all.forEach(instance -> instance.process().kill());
      job.chatter(1_000_000);
      job.failFor(downtime);
      restart(all);
      failUntil(job, () -> all.stream().allMatch(Deployment.Instance::ready));
      job.failFor(ofSeconds(15));
      assertThat(heard.get()).as("after an outage with a backlog").containsExactly("firing");

      // This time the shipper is down too, and it is the last to come back.
      all.forEach(instance -> instance.process().kill());
      Thread.sleep(downtime.toMillis());
      restart(all);
      all.forEach(Deployment.Instance::awaitReady);
      Thread.sleep(5000);
      job.failFor(closeAfter);
      assertThat(heard.get()).as("after an outage with no backlog").containsExactly("firing");

      await().atMost(Deployment.PATIENCE).until(() -> heard.get().size() > 1);
      assertThat(heard.get()).as("once the job is silent").containsExactly("firing", "resolved");
      assertThat(site.documents("incidents")).hasSize(1);
    }
  }

  /** The instances are killed under load, and come back on twice the partitions. */
  @Test
  void widen() throws Exception {
    try (var run = new FaultRun("widen", plan)) {
      var all = launch(run.site, INSTANCES, "streams,sink");
      run.feed(ofMinutes(1));
      Thread.sleep(20_000);
      run.idle(ofSeconds(10));
      all.forEach(instance -> run.kill(instance.process(), "an instance"));
      run.site.reconfigure("topics.partitions", 2 * PARTITIONS);
      run.note(
          Programs.run("", Programs.fabwatch("widen", "--config", run.site.configFile.toString())));
      restart(all);
      run.endsWith(expected);
    }
  }

  private static void failUntil(FailingJob job, Callable<Boolean> done) {
    await()
        .pollInterval(ofSeconds(3))
        .atMost(Deployment.PATIENCE)
        .until(
            () -> {
              job.fail();
              return done.call();
            });
  }

  private static Deployment.Instance start(FaultRun run, Duration load) throws IOException {
    var instance = launch(run.site, INSTANCES, "streams,sink").get(0);
    run.feed(load);
    return instance;
  }

  private static List<Deployment.Instance> launch(Deployment site, int count, String roles)
      throws IOException {
    var instances = new ArrayList<Deployment.Instance>();
    for (int i = 0; i < count; i++) {
      instances.add(site.launchRoles(roles));
    }
    instances.forEach(Deployment.Instance::awaitReady);
    return instances;
  }

  private static void restart(List<Deployment.Instance> instances) throws IOException {
    for (var instance : instances) {
      instance.process().start();
    }
  }
}
