package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.core.page.Page;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.util.List;

/**
 * The pages topic. Loading it fences off the previous writer, which can then decide nothing more.
 */
final class PageStore implements AutoCloseable {
  private final KafkaConnection connection;
  private final FencedWriter writer;

  PageStore(KafkaConnection connection) {
    this.connection = connection;
    writer = new FencedWriter(connection, Topic.PAGES, AlertDispatcher.name(connection));
  }

  List<Page> load() {
    writer.takeOver();
    return TopicReader.latest(connection, Topic.PAGES, Page.class);
  }

  void save(Pager.Changes changes) {
    writer.save(changes.pages(), Page::id, changes.forgotten());
  }

  @Override
  public void close() {
    writer.close();
  }
}
