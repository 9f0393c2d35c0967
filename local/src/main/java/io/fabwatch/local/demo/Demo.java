package io.fabwatch.local.demo;

import io.fabwatch.ingest.publish.Publisher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Feeds the simulated clusters through Kafka, as a site's shippers would. */
public final class Demo {
  private static final Duration BETWEEN_JOBS = Duration.ofSeconds(12);
  private static final int TURNS_BETWEEN_FLAPS = 10;

  /** Long enough for the first live incident to get ahead of the simulated history. */
  private static final Duration HEAD_START = Duration.ofSeconds(2);

  private Demo() {}

  /** What to tell a newcomer; {@code options} lead a command to this Elasticsearch. */
  public static String introduction(String options) {
    return "feeding simulated jobs on the cluster '"
        + SimulatedCluster.NAME
        + "', a bad cable on '"
        + SimulatedFabric.NAME
        + "', and six weeks with an upgrade and a lemon on '"
        + SimulatedHistory.NAME
        + "'. In a moment, try"
        + "\n  ./fabwatch compare --by shs --before "
        + SimulatedHistory.BEFORE
        + " --after "
        + SimulatedHistory.AFTER
        + options
        + "\n  ./fabwatch nodes"
        + options
        + "\n  ./fabwatch down"
        + options;
  }

  /** Runs until it is interrupted. */
  public static void run(Publisher publisher, Path data) throws IOException, InterruptedException {
    SimulatedCluster cluster = new SimulatedCluster(1);
    Instant firstDay = firstStart(data.resolve("demo-started"));
    SimulatedHistory history = new SimulatedHistory(firstDay);
    cluster.inventory().forEach(publisher::nic);
    history.inventory().forEach(publisher::nic);
    SimulatedFabric.inventory().forEach(publisher::nic);
    publisher.flush();
    for (int turn = 0; ; turn++) {
      cluster.run(turn, Instant.now().truncatedTo(ChronoUnit.SECONDS)).publish(publisher);
      if (turn % TURNS_BETWEEN_FLAPS == 0) {
        SimulatedFabric.flap(Instant.now().truncatedTo(ChronoUnit.SECONDS), "vision")
            .publish(publisher);
      }
      if (turn == 0) {
        Thread.sleep(HEAD_START.toMillis());
        SimulatedFabric.past(firstDay).publish(publisher);
        history.simulatedJobs().publish(publisher);
      }
      Thread.sleep(BETWEEN_JOBS.toMillis());
    }
  }

  /**
   * The history always ends on the day of the first start, so publishing it again changes nothing.
   */
  private static Instant firstStart(Path marker) throws IOException {
    if (!Files.exists(marker)) {
      Files.createFile(marker);
    }
    return Files.getLastModifiedTime(marker).toInstant().truncatedTo(ChronoUnit.DAYS);
  }
}
