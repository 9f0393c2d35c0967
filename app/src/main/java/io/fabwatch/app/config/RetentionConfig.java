package io.fabwatch.app.config;

import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.Map;

/** The {@code retention.*} keys. */
public final class RetentionConfig {
  private static final String FOREVER = "forever";
  private static final Map<Topic, ConfigKey> KEYS =
      new EnumMap<>(
          Map.of(
              Topic.EVENTS, ConfigKey.KEEP_EVENTS,
              Topic.ROLLUPS, ConfigKey.KEEP_ROLLUPS,
              Topic.INCIDENTS, ConfigKey.KEEP_INCIDENTS,
              Topic.JOBS, ConfigKey.KEEP_JOBS));

  private RetentionConfig() {}

  /** How long each kind is kept; one that is kept forever is absent. */
  public static Map<Topic, Duration> of(Config config) {
    Map<Topic, Duration> keep = new EnumMap<>(Topic.class);
    KEYS.forEach(
        (kind, key) -> {
          if (!config.text(key).equals(FOREVER)) {
            keep.put(
                kind,
                config.read(
                    key,
                    FOREVER + " or " + Times.DURATION_FORM,
                    text -> Times.duration(text).orElseThrow(IllegalArgumentException::new)));
          }
        });
    Duration events = keep.getOrDefault(Topic.EVENTS, ChronoUnit.FOREVER.getDuration());
    KEYS.forEach(
        (kind, key) -> {
          if (keep.getOrDefault(kind, events).compareTo(events) < 0) {
            throw config.error(
                key,
                "is "
                    + config.text(key)
                    + ", but must be at least 'retention.events', which is "
                    + config.text(ConfigKey.KEEP_EVENTS));
          }
        });
    return keep;
  }
}
