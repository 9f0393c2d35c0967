package io.fabwatch.alerts.delivery;

import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Writes a leader's decisions to a compacted topic, in transactions. */
final class FencedWriter implements AutoCloseable {
  private final KafkaConnection connection;
  private final Topic topic;
  private final KafkaProducer<String, byte[]> producer;

  FencedWriter(KafkaConnection connection, Topic topic, String transactionalId) {
    this.connection = connection;
    this.topic = topic;
    Map<String, String> client = new HashMap<>(connection.client());
    client.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, transactionalId);
    client.put(ProducerConfig.ACKS_CONFIG, "all");
    producer = new KafkaConnection(client, connection.prefix(), connection.codec()).producer();
  }

  /** Fences off the previous leader, which can then decide nothing more. Read only after this. */
  void takeOver() {
    producer.initTransactions();
  }

  <T> void save(List<T> records, Function<T, String> id, List<String> deleted) {
    if (records.isEmpty() && deleted.isEmpty()) {
      return;
    }
    producer.beginTransaction();
    records.forEach(record -> send(id.apply(record), connection.write(topic, record)));
    deleted.forEach(key -> send(key, null));
    producer.commitTransaction();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any send did.
  private void send(String key, byte @Nullable [] value) {
    producer.send(new ProducerRecord<>(connection.name(topic), key, value));
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}
