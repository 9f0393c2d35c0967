package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.hooks.DrainBudget;
import io.fabwatch.core.hook.HookLog;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;

/** The hooks topic as operators read and write it, whichever process is the leader. */
public record HookTopic(KafkaConnection connection, TopicAdmin topics) implements HookLog {
  @Override
  public List<HookRun> runs() {
    topics.ensure(List.of(Topic.HOOKS));
    return TopicReader.latest(connection, Topic.HOOKS, HookRun.class).stream()
        .sorted(HookRun.OLDEST_FIRST)
        .toList();
  }

  @Override
  public List<HookRun> resume(String author) {
    Map<String, HookRun> all = new LinkedHashMap<>();
    // The leader may withhold more until it has read these.
    while (true) {
      List<HookRun> dismissed =
          DrainBudget.resume(runs(), author, Instant.now().truncatedTo(ChronoUnit.MILLIS)).stream()
              .filter(run -> !all.containsKey(run.id()))
              .toList();
      if (dismissed.isEmpty()) {
        return List.copyOf(all.values());
      }
      save(dismissed);
      dismissed.forEach(run -> all.put(run.id(), run));
    }
  }

  private void save(List<HookRun> runs) {
    String name = connection.name(Topic.HOOKS);
    try (KafkaProducer<String, byte[]> producer = connection.producer()) {
      for (var sent :
          runs.stream()
              .map(run -> new ProducerRecord<>(name, run.id(), connection.write(Topic.HOOKS, run)))
              .map(producer::send)
              .toList()) {
        sent.get();
      }
    } catch (ExecutionException e) {
      throw new KafkaException("could not write to " + name, e.getCause());
    } catch (InterruptedException e) {
      throw new InterruptException(e);
    }
  }
}
