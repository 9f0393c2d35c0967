package io.fabwatch.streams.widen;

import static io.fabwatch.schemas.topic.TopicAdmin.result;

import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.streams.stage.ClusterInput;
import io.fabwatch.streams.stage.ClusterStage;
import io.fabwatch.streams.stage.JobInput;
import io.fabwatch.streams.stage.JobStage;
import io.fabwatch.streams.stage.NodeInput;
import io.fabwatch.streams.stage.NodeStage;
import io.fabwatch.streams.stage.SourceInput;
import io.fabwatch.streams.stage.SourceStage;
import io.fabwatch.streams.state.InputWrappers;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.fabwatch.streams.topology.StreamsSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.IsolationLevel;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/**
 * Gives the topology's internal topics more partitions, and moves what they hold to where its keys
 * now lead. The new number is a multiple of the old, so that each new task takes over from one old
 * task, whose clock its rows go by. Every step can be repeated.
 */
public final class Widening implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /**
   * Streams refuses to start while its topics differ in width. So this one comes last, and tells
   * whether a widening was finished. Its counts are a limit for each task, and stay where they are.
   */
  private static final StoreDefinition<?> LAST = StateStores.JOB_EVENT_LIMITS;

  static final List<StoreDefinition<?>> STORES =
      Stream.of(SourceStage.STORES, NodeStage.STORES, JobStage.STORES, ClusterStage.STORES)
          .flatMap(List::stream)
          .toList();

  static final Map<String, Class<? extends StageInput>> SHUFFLES =
      Map.of(
          "by-source",
          SourceInput.class,
          "by-node",
          NodeInput.class,
          "allocations-by-node",
          NodeInput.class,
          "by-job",
          JobInput.class,
          "records-by-job",
          JobInput.class,
          "by-cluster",
          ClusterInput.class);

  private final KafkaConnection connection;
  private final String application;
  private final Admin admin;

  public Widening(KafkaConnection connection) {
    this.connection = connection;
    application = StreamsSettings.applicationId(connection);
    admin = Admin.create(new HashMap<String, Object>(connection.client()));
  }

  /** Over how many partitions the state is spread; empty before the first start. */
  public Optional<Integer> width() {
    try {
      return Optional.of(partitionsOf(changelog(LAST)));
    } catch (KafkaException e) {
      if (e.getCause() instanceof UnknownTopicOrPartitionException) {
        return Optional.empty();
      }
      throw e;
    }
  }

  public void widen(int from, int to, Consumer<String> progress) throws InterruptedException {
    if (to % from != 0) {
      throw new BadInput(
          "the state has "
              + Words.count(from, "partition")
              + ", so topics.partitions must be a multiple of that, and not "
              + to);
    }
    awaitStop(progress);
    try (PartitionMover mover = new PartitionMover(connection, application, from, to)) {
      for (StoreDefinition<?> store : STORES) {
        if (!store.equals(LAST)) {
          grow(changelog(store), from, to);
          progress.accept(
              store.name()
                  + ": moved "
                  + Words.count(mover.moveRows(changelog(store), store.owner()), "row"));
        }
      }
      Map<TopicPartition, OffsetAndMetadata> read =
          result(
              admin.listConsumerGroupOffsets(application).partitionsToOffsetAndMetadata(),
              "read the offsets of " + application);
      new TreeMap<>(SHUFFLES)
          .forEach(
              (name, input) -> {
                grow(shuffle(name), from, to);
                progress.accept(
                    name
                        + ": moved "
                        + Words.count(
                            mover.moveUnread(shuffle(name), new InputWrappers<>(input), read),
                            "unread record"));
              });
    }
    grow(changelog(LAST), from, to);
  }

  /** A stopped instance stays a member for a while, and a killed one leaves a transaction open. */
  private void awaitStop(Consumer<String> progress) throws InterruptedException {
    progress.accept("waiting for Kafka to see that every instance has stopped");
    Instant deadline = Instant.now().plus(PATIENCE);
    while (hasMembers()
        || !ends(IsolationLevel.READ_COMMITTED).equals(ends(IsolationLevel.READ_UNCOMMITTED))) {
      if (Instant.now().isAfter(deadline)) {
        throw new BadInput("a process with the streams role is still running; stop them all first");
      }
      Thread.sleep(500);
    }
  }

  private boolean hasMembers() {
    try {
      return result(
              admin.describeConsumerGroups(List.of(application)).all(),
              "describe the group " + application)
          .values()
          .stream()
          .anyMatch(group -> !group.members().isEmpty());
    } catch (KafkaException e) {
      if (e.getCause() instanceof GroupIdNotFoundException) {
        return false;
      }
      throw e;
    }
  }

  private Map<TopicPartition, Long> ends(IsolationLevel level) {
    Map<TopicPartition, OffsetSpec> all = new HashMap<>();
    Stream.concat(
            STORES.stream().map(this::changelog), SHUFFLES.keySet().stream().map(this::shuffle))
        .forEach(
            topic ->
                IntStream.range(0, partitionsOf(topic))
                    .forEach(
                        number -> all.put(new TopicPartition(topic, number), OffsetSpec.latest())));
    Map<TopicPartition, Long> ends = new HashMap<>();
    result(
            admin.listOffsets(all, new ListOffsetsOptions(level)).all(),
            "find the ends of the internal topics")
        .forEach((partition, end) -> ends.put(partition, end.offset()));
    return ends;
  }

  private void grow(String topic, int from, int to) {
    int has = partitionsOf(topic);
    if (has != from && has != to) {
      throw new BadInput(
          topic
              + " has "
              + Words.count(has, "partition")
              + "; set topics.partitions to that, and finish that widening first");
    }
    if (has == from) {
      result(
          admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(to))).all(),
          "add partitions to " + topic);
    }
  }

  private int partitionsOf(String topic) {
    return TopicAdmin.partitionsOf(admin, topic);
  }

  private String changelog(StoreDefinition<?> store) {
    return application + "-" + store.name() + "-changelog";
  }

  private String shuffle(String name) {
    return application + "-" + name + "-repartition";
  }

  @Override
  public void close() {
    admin.close(Duration.ZERO);
  }
}
