package io.fabwatch.app.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.app.testbed.Programs;
import java.io.File;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** What a running instance holds, as seen from outside it. */
final class Gauges {
  private static final long MB = 1 << 20;

  /** A measure, with how far it may move without a leak: by caches, compaction and segments. */
  enum Measure {
    HEAP("heap MB", MB, 4),
    RESIDENT("resident MB", MB, 24),
    ROCKSDB("RocksDB MB", MB, 16),
    STATE("state MB", MB, 8),
    ROWS("state rows", 1, 400),
    TOPICS("topics MB", MB, 4);

    final String title;
    final long unit;
    final long noise;

    Measure(String title, long unit, long noise) {
      this.title = title;
      this.unit = unit;
      this.noise = noise;
    }
  }

  private final Deployment site;
  private final Deployment.Instance instance;
  private final Admin admin;
  private final KafkaConsumer<byte[], byte[]> changes;
  private final List<TopicPartition> internal = new ArrayList<>();
  private final Set<String> rows = new HashSet<>();

  Gauges(Deployment site, Deployment.Instance instance) throws Exception {
    this.site = site;
    this.instance = instance;
    admin = site.lifecycle.own(site.admin());
    var names =
        admin.listTopics().names().get().stream()
            .filter(name -> name.startsWith(site.prefix + ".streams-"))
            .toList();
    admin
        .describeTopics(names)
        .allTopicNames()
        .get()
        .forEach(
            (name, topic) ->
                topic
                    .partitions()
                    .forEach(each -> internal.add(new TopicPartition(name, each.partition()))));
    var settings =
        Map.<String, Object>of(
            "bootstrap.servers",
            site.connection.servers(),
            "isolation.level",
            "read_committed",
            "auto.offset.reset",
            "earliest");
    changes =
        site.lifecycle.own(
            new KafkaConsumer<>(
                settings, new ByteArrayDeserializer(), new ByteArrayDeserializer()));
    changes.assign(internal.stream().filter(each -> each.topic().endsWith("-changelog")).toList());
  }

  /** Shortens the brokers' own timers, of an hour and a day, as the soak shortens the retention. */
  void hurryTopics(Duration segment, Duration tombstones) throws Exception {
    var edits =
        Map.of("segment.ms", segment, "delete.retention.ms", tombstones).entrySet().stream()
            .map(
                each ->
                    new AlterConfigOp(
                        new ConfigEntry(each.getKey(), Long.toString(each.getValue().toMillis())),
                        AlterConfigOp.OpType.SET))
            .toList();
    var all = new HashMap<ConfigResource, Collection<AlterConfigOp>>();
    internal.forEach(
        each -> all.put(new ConfigResource(ConfigResource.Type.TOPIC, each.topic()), edits));
    admin.incrementalAlterConfigs(all).all().get();
  }

  Map<Measure, Double> sample() throws Exception {
    site.assertRunning();
    var sample = new EnumMap<Measure, Double>(Measure.class);
    for (var measure : Measure.values()) {
      sample.put(measure, (double) read(measure) / measure.unit);
    }
    return sample;
  }

  private long read(Measure measure) throws Exception {
    var pid = Long.toString(instance.process().pid());
    return switch (measure) {
      case HEAP -> {
        Programs.run("", Programs.java("jcmd"), pid, "GC.run");
        // A full collection leaves all that lives in the old generation.
        yield instance.metric("jvm_memory_used_bytes{area=\"heap\",id=\"Tenured");
      }
      case RESIDENT -> 1024 * number(Programs.run("", "ps", "-o", "rss=", "-p", pid));
      case ROCKSDB -> instance.metric("fabwatch_rocksdb_memory_bytes");
      case STATE -> size(instance.state().toFile());
      case ROWS -> rows();
      case TOPICS ->
          admin.describeLogDirs(List.of(1)).allDescriptions().get().get(1).values().stream()
              .flatMap(folder -> internal.stream().map(folder.replicaInfos()::get))
              .mapToLong(replica -> replica.size())
              .sum();
    };
  }

  /** The keys that the changelogs have set and not deleted. */
  private long rows() {
    var ends = changes.endOffsets(changes.assignment());
    while (ends.entrySet().stream()
        .anyMatch(end -> changes.position(end.getKey()) < end.getValue())) {
      for (var record : changes.poll(Duration.ofMillis(100))) {
        var key = record.topic() + record.partition() + new String(record.key(), UTF_8);
        if (record.value() == null) {
          rows.remove(key);
        } else {
          rows.add(key);
        }
      }
    }
    return rows.size();
  }

  /** Unlike a walk, this does not mind the files that a compaction removes meanwhile. */
  private static long size(File file) {
    var children = file.listFiles();
    return children == null ? file.length() : Stream.of(children).mapToLong(Gauges::size).sum();
  }

  private static long number(String text) {
    return Long.parseLong(text.strip());
  }
}
