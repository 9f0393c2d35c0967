package io.fabwatch.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.app.run.Pipeline;
import io.fabwatch.app.run.Role;
import io.fabwatch.app.testbed.Programs;
import io.fabwatch.core.text.Words;
import io.fabwatch.local.demo.SimulatedCluster;
import io.fabwatch.schemas.topic.DeadLetterTopic;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;

/** One pass of a {@link Load} through an installation of its own, while a test does it harm. */
final class FaultRun implements AutoCloseable {
  private static final List<String> KINDS =
      List.of("events", "incidents", "rollups", "jobs", "inventory");

  /** What the runs that are compared have in common. */
  record Plan(
      long seed, Load load, int partitions, Path folder, int kafka, int elastic, URI registry) {}

  final Deployment site;
  final FaultProxy elasticGate;
  final FaultProxy registryGate;

  private final Load load;
  private final Random random;
  private final Instant began = Instant.now();
  private final KafkaProducer<String, byte[]> producer;
  private final List<Load.Item> needingRegistry;
  private final Queue<Future<?>> sends = new ConcurrentLinkedQueue<>();
  private final AtomicInteger sent = new AtomicInteger();
  private volatile long pauseNanos;
  private CompletableFuture<Void> feeding;

  FaultRun(String name, Plan plan) throws Exception {
    load = plan.load();
    random = new Random(plan.seed() + name.hashCode());
    elasticGate = new FaultProxy(plan.elastic(), plan.seed());
    registryGate = new FaultProxy(plan.registry().getPort(), plan.seed());
    var settings = new HashMap<String, Object>();
    settings.put("cluster", SimulatedCluster.NAME);
    settings.put("topics.partitions", plan.partitions());
    settings.put("elasticsearch.url", elasticGate.url());
    settings.put("schema.registry.url", registryGate.url() + plan.registry().getPath());
    settings.put("jobs.jobcomp-topics", name + "." + Load.JOBCOMP);
    // Commits are most of the work at this rate, and a run may share two cores with its servers.
    settings.put("streams.commit.interval.ms", 400);
    settings.put("correlation.close-after", "2s");
    settings.put("correlation.stored-events", Load.STORED_EVENTS);
    site = new Deployment(name, plan.folder(), plan.kafka(), plan.elastic(), settings);
    site.lifecycle.own(elasticGate);
    site.lifecycle.own(registryGate);
    producer = site.lifecycle.own(site.connection.producer());
    needingRegistry = new ArrayList<>(load.needingRegistry(site.connection));
    load.setup.forEach(this::send);
    producer.flush();
  }

  /** The documents of a run that nothing disturbs, checked against what the load printed. */
  static Map<String, JsonNode> undisturbed(String name, Plan plan) throws Exception {
    try (var run = new FaultRun(name, plan)) {
      var readiness =
          new Pipeline(run.site.config(), Set.of(Role.STREAMS, Role.SINK))
              .start(run.site.lifecycle);
      await().atMost(Deployment.PATIENCE).until(() -> readiness.obstacle(Instant.now()).isEmpty());
      run.note("ready");
      run.feed(Duration.ZERO);
      var documents = run.settle(all -> {});
      assertThat(
              of("events", documents)
                  .filter(event -> event.path("job").asText().equals(Load.ENDLESS_JOB))
                  .count())
          .as("stored events of the endless job")
          .isBetween((long) Load.STORED_EVENTS, 2L * (Load.STORED_EVENTS + 24));
      return documents;
    }
  }

  /** Starts to publish the load, so slowly that it would last this long. */
  void feed(Duration length) {
    pauseNanos = length.toNanos() / load.items.size();
    feeding =
        CompletableFuture.runAsync(
            () -> {
              for (var item : load.items) {
                send(item);
                sent.incrementAndGet();
                LockSupport.parkNanos(pauseNanos);
              }
            },
            task -> new Thread(task, "load").start());
  }

  /** Waits for a seeded time of up to {@code most}. */
  void idle(Duration most) throws InterruptedException {
    Thread.sleep(random.nextLong(most.toMillis()));
  }

  void kill(ChildJvm process, String what) {

    process.kill();
    note("killed " + what);
  }

  void wipe(Deployment.Instance instance) throws Exception {
    Programs.run("", "rm", "-r", instance.state().toString());
    note("wiped its state");
  }

  /** Leaves the process's id, without which its open transaction must time out first. */
  void wipeStores(Deployment.Instance instance) throws Exception {
    Programs.run(
        "",
        "find",
        instance.state().toString(),
        "-type",
        "f",
        "!",
        "-name",
        "kafka-streams-process-metadata",
        "-delete");
    note("wiped its stores");
  }

  void registryDown(Duration length) throws InterruptedException {
    registryGate.mode = FaultProxy.Mode.DOWN;
    needingRegistry.forEach(this::send);
    needingRegistry.clear();
    refuse(registryGate, FaultProxy.Mode.DOWN, length, "the registry");
  }

  /** Keeps a gate in a mode for {@code length} from the first request that it refuses. */
  void refuse(FaultProxy gate, FaultProxy.Mode mode, Duration length, String what)
      throws InterruptedException {
    int before = gate.refused.get();
    gate.mode = mode;
    await().atMost(Deployment.PATIENCE).until(() -> gate.refused.get() > before);
    Thread.sleep(length.toMillis());
    gate.mode = FaultProxy.Mode.OPEN;
    note(what + " was " + Words.of(mode) + ", and refused " + (gate.refused.get() - before));
  }

  void readOnly(Deployment.Instance witness, Duration length) throws InterruptedException {
    long before = witness.metric("fabwatch_sink_retried_total");
    site.readOnly(true);
    await()
        .atMost(Deployment.PATIENCE)
        .until(() -> witness.metric("fabwatch_sink_retried_total") > before);
    Thread.sleep(length.toMillis());
    site.readOnly(false);
    note("the indices were read-only");
  }

  void endsWith(Map<String, JsonNode> expected) throws Exception {
    settle(
        actual ->
            assertThat(
                    Stream.concat(expected.keySet().stream(), actual.keySet().stream())
                        .distinct()
                        .filter(id -> !Objects.equals(expected.get(id), actual.get(id)))
                        .limit(10)
                        .map(
                            id ->
                                "\n"
                                    + id
                                    + "\n  undisturbed: "
                                    + expected.get(id)
                                    + "\n  this run:    "
                                    + actual.get(id)))
                .isEmpty());
  }

  /** Publishes the rest at once, and returns the documents once they are right and stay so. */
  private Map<String, JsonNode> settle(Consumer<Map<String, JsonNode>> check) throws Exception {
    pauseNanos = 0;
    feeding.get();
    needingRegistry.forEach(this::send);
    for (var send : sends) {
      send.get();
    }
    note("published the rest");
    var last = new AtomicReference<Map<String, JsonNode>>();
    await()
        .pollInterval(Duration.ofSeconds(2))
        .atMost(Deployment.PATIENCE)
        .untilAsserted(
            () -> {
              site.assertRunning();
              var now = new TreeMap<String, JsonNode>();
              KINDS.forEach(kind -> now.putAll(site.documents(kind)));
              boolean still = now.equals(last.getAndSet(now));
              check.accept(now);
              assertThat(of("incidents", now).map(incident -> incident.path("state").asText()))
                  .containsOnly("closed");
              var parents =
                  of("incidents", now)
                      .map(incident -> incident.path("parent"))
                      .collect(Collectors.toSet());
              assertThat(
                      of("incidents", now)
                          .filter(incident -> !parents.contains(incident.path("id")))
                          .mapToLong(Deployment::count)
                          .sum())
                  .as("errors in incidents")
                  .isEqualTo(load.errors);
              assertThat(still).as("the documents have stopped changing").isTrue();
            });
    var letters = new ArrayList<String>();
    new DeadLetterTopic(
            site.connection,
            complaint -> {
              throw new AssertionError(complaint);
            })
        .forEach(item -> letters.add(item.letter().topic().substring(site.prefix.length() + 1)));
    assertThat(letters).containsExactlyInAnyOrderElementsOf(load.poisoned);
    note(
        "ended with "
            + KINDS.stream().map(kind -> of(kind, last.get()).count() + " " + kind).toList()
            + " and "
            + letters.size()
            + " dead letters");
    return last.get();
  }

  void note(String what) {
    System.out.printf(
        "%-14s %4d s, %5d of %d records: %s%n",
        site.prefix,
        Duration.between(began, Instant.now()).toSeconds(),
        sent.get(),
        load.items.size(),
        what);
  }

  private static Stream<JsonNode> of(String kind, Map<String, JsonNode> documents) {
    return documents.entrySet().stream()
        .filter(each -> each.getKey().startsWith(kind))
        .map(Map.Entry::getValue);
  }

  private void send(Load.Item item) {
    sends.add(producer.send(item.to(site.connection)));
  }

  @Override
  public void close() {
    pauseNanos = 0;
    site.close();
  }
}
