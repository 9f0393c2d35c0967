package io.fabwatch.app.config;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.StreamsConfig;

/** The keys that a configuration may hold: fabwatch's own, and Kafka's under two prefixes. */
final class KnownKeys {
  static final String KAFKA = "kafka.";
  static final String STREAMS = "streams.";

  private static final int NEAR = 3;
  private static final List<String> TOPIC_SETTINGS =
      List.of(
          TopicConfig.COMPRESSION_TYPE_CONFIG,
          TopicConfig.MAX_MESSAGE_BYTES_CONFIG,
          TopicConfig.MIN_CLEANABLE_DIRTY_RATIO_CONFIG,
          TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG,
          TopicConfig.SEGMENT_BYTES_CONFIG,
          TopicConfig.SEGMENT_MS_CONFIG);
  private static final Pattern SECRET =
      Pattern.compile(
          ".*[.](password|secret|(read-)?token|api-key|authorization|user[.]info|jaas[.]config|keystore[.]key)"
              + "|alerts[.](webhook|chat|ticket)[.]url");

  private KnownKeys() {}

  /** Kafka's classes are slow to load, so this asks them only about keys that could be theirs. */
  static boolean contains(String path) {
    return own().anyMatch(path::equals)
        || ((path.startsWith(KAFKA) || path.startsWith(STREAMS)) && all().anyMatch(path::equals));
  }

  /** Whether keys lie under a path, which may then be left empty. */
  static boolean isSection(String path) {
    Predicate<String> under = known -> known.startsWith(path + ".");
    return own().anyMatch(under) || all().anyMatch(under);
  }

  static boolean isSecret(String path) {
    return SECRET.matcher(path).matches();
  }

  /** The secret key with which an unknown path begins. */
  static Optional<String> secretAbove(String path) {
    return IntStream.range(0, path.length())
        .filter(at -> path.charAt(at) == '.')
        .mapToObj(at -> path.substring(0, at))
        .filter(start -> isSecret(start) && contains(start))
        .findFirst();
  }

  static Optional<String> ofVariable(String variable) {
    return all().filter(path -> variableOf(path).equals(variable)).findFirst();
  }

  static String variableOf(String path) {
    return "FABWATCH_" + path.toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
  }

  /** Whether a variable starts like a group of keys, as a misspelt override would. */
  static boolean isInSection(String variable) {
    return own()
        .filter(path -> path.contains("."))
        .anyMatch(
            path -> variable.startsWith(variableOf(path.substring(0, path.indexOf('.') + 1))));
  }

  static String unknown(String path) {
    return "unknown key '"
        + path
        + "'"
        + all()
            .filter(known -> distance(known, path) <= NEAR || known.endsWith("." + path))
            .min(Comparator.comparingInt(known -> distance(known, path)))
            .map(known -> "; did you mean '" + known + "'?")
            .orElse("; docs/configuration.md lists the keys");
  }

  private static Stream<String> own() {
    return Stream.of(ConfigKey.values()).map(ConfigKey::path);
  }

  private static Stream<String> all() {
    return Stream.of(
            own(),
            under(KAFKA, ProducerConfig.configNames()),
            under(KAFKA, ConsumerConfig.configNames()),
            under(KAFKA, AdminClientConfig.configNames()),
            under(STREAMS, StreamsConfig.configDef().names()),
            tuning(StreamsConfig.PRODUCER_PREFIX, ProducerConfig.configNames()),
            tuning(StreamsConfig.CONSUMER_PREFIX, ConsumerConfig.configNames()),
            tuning(StreamsConfig.TOPIC_PREFIX, TOPIC_SETTINGS))
        .flatMap(names -> names);
  }

  /** What Streams passes on to its clients and topics. Credentials belong under {@code kafka}. */
  private static Stream<String> tuning(String prefix, Collection<String> names) {
    return under(STREAMS + prefix, names).filter(path -> !isSecret(path));
  }

  private static Stream<String> under(String prefix, Collection<String> names) {
    return names.stream().map(prefix::concat);
  }

  private static int distance(String a, String b) {
    return LevenshteinDistance.getDefaultInstance().apply(a, b);
  }
}
