package io.fabwatch.streams.topology;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Properties;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Starts Streams on its local stores only if the last process closed them. Otherwise they are built
 * again from Kafka, of which they are only a copy.
 *
 * <p>Streams does that itself for a task's store that was left open, but at every start it fails on
 * a global store in that state (KAFKA-21034), and on any store whose files are damaged.
 */
public final class StateFolder {
  private static final Logger LOG = LoggerFactory.getLogger(StateFolder.class);
  private static final Duration STOP_TIMEOUT = Duration.ofSeconds(10);

  private final KafkaStreams streams;
  private final Path closed;
  private volatile boolean started;
  private volatile boolean failed;

  /** {@code streams} holds the folder's lock from its construction, so no other process uses it. */
  public StateFolder(KafkaStreams streams, Properties settings) {
    this.streams = streams;
    closed =
        Path.of(
            settings.getProperty(StreamsConfig.STATE_DIR_CONFIG),
            settings.getProperty(StreamsConfig.APPLICATION_ID_CONFIG),
            "stopped-cleanly");
  }

  public void start() throws IOException {
    if (!Files.deleteIfExists(closed)) {
      LOG.info("no clean stop is on record in {}, so state is read from Kafka", closed.getParent());
      streams.cleanUp();
    }
    streams.start();
    started = true;
  }

  /** A damaged store may be the cause of any failure. */
  public void distrust() {
    failed = true;
  }

  public void stop() throws IOException {
    if (streams.close(STOP_TIMEOUT) && started && !failed) {
      Files.createFile(closed);
    }
  }
}
