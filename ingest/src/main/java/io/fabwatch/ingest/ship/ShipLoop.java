package io.fabwatch.ingest.ship;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.registry.RegistryException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a {@link FileFollower} on the wall clock. */
public record ShipLoop(List<Glob> globs, Path state, Times times, FileNames names, String cluster) {
  private static final Logger LOG = LoggerFactory.getLogger(ShipLoop.class);

  /** Ships what the files hold now. Returns whether all could be read. */
  public boolean once(LineDestination destination) throws IOException {
    try (Checkpoint checkpoint = new Checkpoint(state)) {
      FileFollower follower = follower(checkpoint, destination);
      boolean more = true;
      while (more) {
        more = follower.poll(Instant.now(), true);
      }
      return !follower.complained();
    }
  }

  /** Ships until it is interrupted. While Kafka is away, the lines wait in their files. */
  public void follow(LineDestination destination, Duration interval)
      throws IOException, InterruptedException {
    try (Checkpoint checkpoint = new Checkpoint(state)) {
      FileFollower follower = follower(checkpoint, destination);
      while (true) {
        try {
          follower.poll(Instant.now(), false);
          if (follower.isBehind()) {
            continue;
          }
        } catch (KafkaException | RegistryException e) {
          LOG.warn("{}; retrying", Failures.describe(e));
        }
        Thread.sleep(interval.toMillis());
      }
    }
  }

  private FileFollower follower(Checkpoint checkpoint, LineDestination destination)
      throws IOException {
    return new FileFollower(
        globs, checkpoint, destination, name -> sender(destination, name, times, names, cluster));
  }

  /**
   * Names no host: on a shared file system the shipper's says nothing, and a file must stay one
   * source when another machine takes over. A system log names its host in each line.
   */
  public static LineSender sender(
      LineDestination destination, String name, Times times, FileNames names, String cluster) {
    String named = cluster.equals(ParseSettings.DEFAULT_CLUSTER) ? null : cluster;
    return new LineSender(
        destination, new LogLine(null, named, null, name, null, null, null, ""), times, names);
  }
}
