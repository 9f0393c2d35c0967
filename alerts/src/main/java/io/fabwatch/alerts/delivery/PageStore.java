package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.core.page.Page;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * The pages topic. Loading it fences off the previous writer, which can then decide nothing more.
 */
final class PageStore implements AutoCloseable {
  private final KafkaConnection connection;
  private final KafkaProducer<String, byte[]> producer;

  PageStore(KafkaConnection connection) {
    this.connection = connection;
    Map<String, String> client = new HashMap<>(connection.client());
    client.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, AlertDispatcher.name(connection));
    client.put(ProducerConfig.ACKS_CONFIG, "all");
    producer = new KafkaConnection(client, connection.prefix(), connection.codec()).producer();
  }

  List<Page> load() {
    producer.initTransactions();
    return TopicReader.latest(connection, Topic.PAGES, Page.class);
  }

  void save(Pager.Changes changes) {
    if (changes.isEmpty()) {
      return;
    }
    producer.beginTransaction();
    changes.pages().forEach(page -> send(page.id(), connection.write(Topic.PAGES, page)));
    changes.forgotten().forEach(id -> send(id, null));
    producer.commitTransaction();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any send did.
  private void send(String id, byte @Nullable [] value) {
    producer.send(new ProducerRecord<>(connection.name(Topic.PAGES), id, value));
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}
