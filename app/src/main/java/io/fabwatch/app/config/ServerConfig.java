package io.fabwatch.app.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.host.Folders;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.registry.RegistrySettings;
import io.fabwatch.schemas.registry.SchemaRegistry;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.streams.topology.StreamsSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.config.SaslConfigs;
import org.apache.kafka.common.config.types.Password;
import org.apache.kafka.common.security.JaasContext;
import org.apache.kafka.streams.StreamsConfig;
import org.jspecify.annotations.Nullable;

/** What a configuration says of Kafka, the registry and Elasticsearch. */
public record ServerConfig(Config config) {
  private static final Duration REGISTRY_PATIENCE = Duration.ofSeconds(8);
  private static final int MOST_THREADS = 4;

  /** Each client needs its own, so one value for all would break some. */
  private static final List<String> PER_CLIENT =
      List.of(
          ConsumerConfig.GROUP_ID_CONFIG,
          ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
          ProducerConfig.TRANSACTIONAL_ID_CONFIG);

  public KafkaConnection connection() {
    Map<String, String> client = config.section(KnownKeys.KAFKA);
    for (String name : PER_CLIENT) {
      if (client.containsKey(name)) {
        throw config.error(KnownKeys.KAFKA + name, "is set by fabwatch for each client; remove it");
      }
    }
    Optional.ofNullable(client.get(SaslConfigs.SASL_JAAS_CONFIG)).ifPresent(this::requireJaas);
    client.put(
        AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG,
        config.matching(
            ConfigKey.BOOTSTRAP_SERVERS, "\\S+:\\d+(, ?\\S+:\\d+)*", "one or more HOST:PORT"));
    return new KafkaConnection(
        client,
        config.matching(
            ConfigKey.TOPIC_PREFIX, "[\\w.-]{1,100}", "letters, digits, dots and dashes"),
        new AvroCodec(AvroSchemas.PUBLIC, registry().map(SchemaRegistry::new).orElse(null)));
  }

  /** Under the newer protocol the broker sets session timeouts and assigns the partitions. */
  public void requireClassicGroups() {
    for (String section :
        List.of(KnownKeys.KAFKA, KnownKeys.STREAMS + StreamsConfig.CONSUMER_PREFIX)) {
      String protocol = config.section(section).get(ConsumerConfig.GROUP_PROTOCOL_CONFIG);
      if (protocol != null && !protocol.equalsIgnoreCase("classic")) {
        throw config.error(
            section + ConsumerConfig.GROUP_PROTOCOL_CONFIG,
            "must be classic, since fabwatch sets its own session timeouts and assignors; remove it");
      }
    }
  }

  public TopicAdmin topicAdmin(KafkaConnection connection) {
    return new TopicAdmin(connection, partitions(), replication());
  }

  public List<String> jobcompTopics() {
    return topicsUnder(ConfigKey.JOBCOMP_TOPICS);
  }

  public List<String> extraLogTopics() {
    List<String> topics = topicsUnder(ConfigKey.EXTRA_LOG_TOPICS);
    String own = config.text(ConfigKey.TOPIC_PREFIX) + ".";
    for (String topic : topics) {
      if (topic.startsWith(own) || jobcompTopics().contains(topic)) {
        throw new BadInput(
            ConfigKey.EXTRA_LOG_TOPICS.path()
                + " names "
                + topic
                + ", which fabwatch already reads or writes; list only the site's own topics of logs");
      }
    }
    return topics;
  }

  private List<String> topicsUnder(ConfigKey key) {
    return config.find(key).isEmpty()
        ? List.of()
        : List.of(config.matching(key, "[\\w.-]+(,[\\w.-]+)*", "a list of topics").split(","));
  }

  public Optional<RegistrySettings> registry() {
    if (config.find(ConfigKey.REGISTRY_URL).isEmpty()) {
      return Optional.empty();
    }
    config.matching(ConfigKey.REGISTRY_CREDENTIALS, "USER_INFO", "USER_INFO");
    return Optional.of(
        new RegistrySettings(
            config.urls(ConfigKey.REGISTRY_URL),
            config.find(ConfigKey.REGISTRY_USER_INFO).orElse(null),
            config.flag(ConfigKey.AUTO_REGISTER),
            Tls.forRegistry(config),
            REGISTRY_PATIENCE));
  }

  public StreamsSettings streams() {
    Map<String, String> overrides = config.section(KnownKeys.STREAMS);
    if (replication() != null) {
      overrides.putIfAbsent(StreamsConfig.REPLICATION_FACTOR_CONFIG, String.valueOf(replication()));
    }
    // A thread for each core, as far as the partitions can use them and a heap of 1 GB can hold
    // them.
    int threads =
        Math.min(Math.min(Runtime.getRuntime().availableProcessors(), partitions()), MOST_THREADS);
    overrides.putIfAbsent(StreamsConfig.NUM_STREAM_THREADS_CONFIG, Integer.toString(threads));
    Path stateDir =
        config
            .find(ConfigKey.STATE_DIR)
            .map(Path::of)
            .orElseGet(() -> Folders.data().resolve("streams"));
    return new StreamsSettings(
        stateDir,
        Folders.hostName(),
        config.number(ConfigKey.ROCKSDB_MEMORY, 16, 1 << 20),
        overrides);
  }

  public ElasticClient elastic() {
    return new ElasticClient(
        config.urls(ConfigKey.ELASTIC_URL), elasticAuthorization(), Tls.forElasticsearch(config));
  }

  public Indices indices() {
    return new Indices(
        config.matching(
            ConfigKey.INDEX_PREFIX,
            "[a-z0-9][a-z0-9_.-]{0,99}",
            "lower-case letters, digits, dots and dashes"));
  }

  private int partitions() {
    return config.number(ConfigKey.TOPIC_PARTITIONS, 1, 10_000);
  }

  private @Nullable Integer replication() {
    return config.find(ConfigKey.TOPIC_REPLICATION).isEmpty()
        ? null
        : config.number(ConfigKey.TOPIC_REPLICATION, 1, 100);
  }

  private @Nullable String elasticAuthorization() {
    Optional<String> user = config.find(ConfigKey.ELASTIC_USERNAME);
    if (config.find(ConfigKey.ELASTIC_API_KEY).isPresent()) {
      if (user.isPresent()) {
        throw config.error(
            ConfigKey.ELASTIC_API_KEY,
            "and '" + ConfigKey.ELASTIC_USERNAME.path() + "' are both set; choose one");
      }
      return "ApiKey "
          + config.matching(ConfigKey.ELASTIC_API_KEY, "[\\w+/-]+=*", "the key's 'encoded' form");
    }
    if (user.isEmpty() && config.find(ConfigKey.ELASTIC_PASSWORD).isPresent()) {
      throw config.error(
          ConfigKey.ELASTIC_PASSWORD, "needs '" + ConfigKey.ELASTIC_USERNAME.path() + "'");
    }
    return user.map(name -> name + ":" + config.text(ConfigKey.ELASTIC_PASSWORD))
        .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8)))
        .orElse(null);
  }

  /** Kafka's own error would quote a word of the text, which can be the password. */
  private void requireJaas(String text) {
    try {
      JaasContext.loadClientContext(Map.of(SaslConfigs.SASL_JAAS_CONFIG, new Password(text)));
    } catch (IllegalArgumentException e) {
      throw config.error(
          KnownKeys.KAFKA + SaslConfigs.SASL_JAAS_CONFIG,
          "must be one entry, for a login module that Kafka allows: MODULE required username=\"NAME\" password=\"PASSWORD\";");
    }
  }
}
