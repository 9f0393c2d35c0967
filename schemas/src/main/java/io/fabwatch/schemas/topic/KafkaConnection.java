package io.fabwatch.schemas.topic;

import static java.util.Objects.requireNonNull;

import io.fabwatch.schemas.avro.AvroCodec;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** How one installation reaches Kafka: its client settings, its topics' prefix and its encoding. */
public record KafkaConnection(Map<String, String> client, String prefix, AvroCodec codec) {
  /** A dead letter holds a whole record and more, so it must be allowed to be larger than any. */
  public static final int LARGEST_RECORD = 8 * 1024 * 1024;

  public String name(Topic topic) {
    return topic.under(prefix);
  }

  public byte[] write(Topic topic, Object value) {
    return codec.write(name(topic), value);
  }

  public void prepare(Topic topic) {
    codec.prepare(name(topic), topic.type());
  }

  public String servers() {
    return requireNonNull(client.get(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG));
  }

  public KafkaProducer<String, byte[]> producer() {
    Map<String, Object> settings =
        new HashMap<>(
            Map.of(
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                ProducerConfig.BATCH_SIZE_CONFIG,
                128 * 1024,
                ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
                LARGEST_RECORD));
    // A broker that has just started can refuse a producer's first batch and accept its second.
    // It then refuses the first for ever, as out of order (KAFKA-14359).
    settings.put(ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION, 1);
    settings.putAll(client);
    return new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
  }

  /** {@code defaults} are settings that a site's own override. */
  public KafkaProducer<byte[], byte[]> transactionalProducer(String id, Map<String, ?> defaults) {
    Map<String, Object> settings = new HashMap<>(defaults);
    settings.put(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, LARGEST_RECORD);
    settings.put(ProducerConfig.COMPRESSION_TYPE_CONFIG, "lz4");
    settings.putAll(client);
    settings.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, id);
    return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
  }

  /**
   * A consumer of committed records, which commits nothing by itself. It starts at the earliest
   * record and is in no group, unless {@code fixed} says otherwise.
   *
   * @param defaults settings that a site's own override
   * @param fixed settings that override a site's own
   */
  public KafkaConsumer<byte[], byte[]> consumer(Map<String, ?> defaults, Map<String, ?> fixed) {
    Map<String, Object> settings = new HashMap<>(defaults);
    settings.putAll(client);
    settings.remove(ConsumerConfig.GROUP_ID_CONFIG);
    settings.remove(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG);
    settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
    settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    settings.putAll(fixed);
    return new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
  }

  /** Leaves the client's secrets out. */
  @Override
  public String toString() {
    return prefix + " at " + servers();
  }
}
