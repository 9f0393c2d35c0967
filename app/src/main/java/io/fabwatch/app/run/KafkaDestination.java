package io.fabwatch.app.run;

import io.fabwatch.console.action.Recorder;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicAdmin;
import java.util.List;
import java.util.function.Consumer;

/** Publishes actions and repairs. They are rare, so each has a producer of its own. */
public record KafkaDestination(KafkaConnection connection, TopicAdmin topics)
    implements Recorder.Destination {
  @Override
  public void action(Action action) {
    publish(Topic.ACTIONS, publisher -> publisher.action(action));
  }

  @Override
  public void repair(Repair repair) {
    publish(Topic.REPAIRS, publisher -> publisher.repair(repair));
  }

  private void publish(Topic topic, Consumer<Publisher> record) {
    topics.ensure(List.of(topic));
    try (Publisher publisher = new Publisher(connection)) {
      record.accept(publisher);
      publisher.flush();
    }
  }
}
