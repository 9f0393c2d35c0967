package io.fabwatch.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.local.demo.SimulatedCluster;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A steady simulated load under which nothing may keep growing: {@code .ci/long soak}. */
class Soak {
  private static final Duration LENGTH =
      Times.duration(System.getProperty("duration", "1h"))
          .orElseThrow(
              () -> new IllegalArgumentException("the duration must be " + Times.DURATION_FORM));

  private static final int SAMPLES = 24;
  private static final double GROWTH = 1.05;
  private static final int NODES = 8;
  private static final int STORED_EVENTS = 500;
  private static final int SECONDS_BETWEEN_JOBS = 15;

  /**
   * The short gap makes a summary of each node every three seconds, where a site has one a minute.
   */
  private static final Map<String, Object> SETTINGS =
      Map.of(
          "topics.partitions",
          1,
          "correlation.gap",
          "3s",
          "correlation.close-after",
          "10s",
          "correlation.retention",
          "30s",
          "correlation.stored-events",
          STORED_EVENTS,
          "streams.rocksdb-megabytes",
          16,
          "streams.commit.interval.ms",
          2000);

  private final SimulatedCluster cluster = new SimulatedCluster(1);
  private long offset;

  @Test
  void memoryAndDiskStayFlat() throws Exception {
    try (var servers = new OwnServers("soak");
        var site =
            new Deployment("soak", servers.folder, servers.kafka, servers.elastic, SETTINGS);
        var publisher = new Publisher(site.connection)) {
      cluster.inventory().forEach(publisher::nic);
      LargeInventory.of(SimulatedCluster.NAME, "idle").forEach(publisher::nic);
      publisher.flush();
      // With the whole heap resident from the start, any growth in resident memory is native.
      var instance = site.launch("-Xms384m", "-Xmx384m", "-XX:+AlwaysPreTouch");
      instance.awaitReady();
      var gauges = new Gauges(site, instance);
      gauges.hurryTopics(
          Duration.ofSeconds(20), Duration.ofSeconds(30).plus(LENGTH.dividedBy(SAMPLES)));

      System.out.println("second" + row(measure -> measure.title));
      var samples = new ArrayList<Map<Gauges.Measure, Double>>();
      var began = Instant.now();
      var cpu = cpu();
      long second = 0;
      while (samples.size() < SAMPLES) {
        print(publisher, began.plusSeconds(second), second++);
        Thread.sleep(
            Math.max(0, Duration.between(Instant.now(), began.plusSeconds(second)).toMillis()));
        if (second * SAMPLES >= LENGTH.toSeconds() * (samples.size() + 1)) {
          var sample = gauges.sample();
          samples.add(sample);
          System.out.printf(
              "%6d%s%n", second, row(measure -> "%.1f".formatted(sample.get(measure))));
        }
      }
      System.out.printf(
          "servers, pipeline and load took %.2f of a core%n",
          (double) (cpu() - cpu) / Duration.between(began, Instant.now()).toMillis());

      assertCountedAndRationed(site, instance, second * NODES);
      for (var measure : Gauges.Measure.values()) {
        assertThat(peak(samples, 2, measure))
            .as(measure.title + " in the last third, against the middle third")
            .isLessThanOrEqualTo(peak(samples, 1, measure) * GROWTH + measure.noise);
      }
      System.out.println("flat");
    }
  }

  /** Each node of the endless job fails once a second, and now and then another job ends. */
  private void print(Publisher publisher, Instant time, long second) {
    for (var text : CrayMpichOutput.burst(Load.ENDLESS_JOB, NODES, time)) {
      publisher.line(
          new LogLine(
              time, SimulatedCluster.NAME, "n1", "/slurm-1.out", offset++, null, null, text));
    }
    if (second % SECONDS_BETWEEN_JOBS == 0) {
      cluster.run((int) (second / SECONDS_BETWEEN_JOBS), time).publish(publisher);
    }
    publisher.flush();
  }

  private static void assertCountedAndRationed(
      Deployment site, Deployment.Instance instance, long printed) {
    await()
        .pollInterval(Duration.ofSeconds(2))
        .atMost(Deployment.PATIENCE)
        .untilAsserted(
            () ->
                assertThat(site.documents("incidents").values())
                    .filteredOn(
                        incident -> incident.at("/jobs/0").asText().equals(Load.ENDLESS_JOB))
                    .extracting(Deployment::count)
                    .containsExactly(printed));
    long stored =
        site.documents("events").values().stream()
            .filter(event -> event.path("job").asText().equals(Load.ENDLESS_JOB))
            .count();
    System.out.printf(
        "the endless job: %d errors counted, %d stored; the metric has %d not stored%n",
        printed, stored, instance.metric("fabwatch_events_not_stored_total"));
    assertThat(stored).isLessThanOrEqualTo((LENGTH.toHours() + 2) * (STORED_EVENTS + NODES));
  }

  private static double peak(
      List<Map<Gauges.Measure, Double>> samples, int third, Gauges.Measure measure) {
    return samples.subList(third * SAMPLES / 3, (third + 1) * SAMPLES / 3).stream()
        .mapToDouble(sample -> sample.get(measure))
        .max()
        .orElseThrow();
  }

  private static String row(Function<Gauges.Measure, String> cell) {
    return Stream.of(Gauges.Measure.values())
        .map(cell)
        .map("%13s"::formatted)
        .collect(Collectors.joining());
  }

  private static long cpu() {
    return Stream.concat(Stream.of(ProcessHandle.current()), ProcessHandle.current().descendants())
        .mapToLong(process -> process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
        .sum();
  }
}
