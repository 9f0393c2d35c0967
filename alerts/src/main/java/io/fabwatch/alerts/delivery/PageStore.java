package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.core.page.Page;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import io.fabwatch.schemas.topic.Wire;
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
  private final Wire wire;
  private final KafkaProducer<String, byte[]> producer;

  PageStore(Wire wire) {
    this.wire = wire;
    Map<String, String> client = new HashMap<>(wire.client());
    client.put(ProducerConfig.TRANSACTIONAL_ID_CONFIG, Dispatcher.name(wire));
    client.put(ProducerConfig.ACKS_CONFIG, "all");
    producer = new Wire(client, wire.prefix(), wire.codec()).producer();
  }

  List<Page> load() {
    producer.initTransactions();
    return TopicReader.latest(wire, Topic.PAGES, Page.class);
  }

  void save(Pager.Changes changes) {
    if (changes.isEmpty()) {
      return;
    }
    producer.beginTransaction();
    changes.pages().forEach(page -> send(page.id(), wire.write(Topic.PAGES, page)));
    changes.forgotten().forEach(id -> send(id, null));
    producer.commitTransaction();
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The commit fails if any send did.
  private void send(String id, byte @Nullable [] value) {
    producer.send(new ProducerRecord<>(wire.name(Topic.PAGES), id, value));
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(1));
  }
}
