package io.fabwatch.benchmarks;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;

/** The CPU time of a {@code ship} process that follows many finished files and one that grows. */
public final class ShipBenchmark implements Benchmark {
  private static final int LINES_PER_SECOND = 10;
  private static final int WARM_UP_SECONDS = 30;
  private static final int MEASURED_SECONDS = 60;

  @Override
  public String name() {
    return "ship";
  }

  @Override
  public void run(BenchmarkContext context) throws Exception {
    for (int files : List.of(context.scaled(10_000), context.scaled(100_000))) {
      Config config = context.installation(name() + files);
      Path folder = Files.createDirectory(context.folder().resolve("output" + files));
      context.say("shipping " + Words.count(files, "finished file"));
      KafkaConnection kafka = new ServerConfig(config).connection();
      try (KafkaConsumer<byte[], byte[]> consumer = kafka.consumer(Map.of(), Map.of())) {
        new Trial(context, folder, files, consumer, kafka.name(Topic.LOGS)).run(config);
      }
    }
  }

  private static final class Trial {
    private final BenchmarkContext context;
    private final Path folder;
    private final int files;
    private final KafkaConsumer<byte[], byte[]> consumer;
    private final String topic;
    private long written;

    Trial(
        BenchmarkContext context,
        Path folder,
        int files,
        KafkaConsumer<byte[], byte[]> consumer,
        String topic) {
      this.context = context;
      this.folder = folder;
      this.files = files;
      this.consumer = consumer;
      this.topic = topic;
    }

    void run(Config config) throws Exception {
      for (int job = 0; job < files; job++) {
        write(job);
      }
      String state = folder + ".json";
      try (FabwatchProcess ship =
          new FabwatchProcess(
              context, config, "ship", folder + "/**/*.out", "--state", state, "--config")) {
        awaitShipped(ship);
        grow(WARM_UP_SECONDS * LINES_PER_SECOND);
        double before = ship.cpuSeconds();
        Stopwatch watch = Stopwatch.start();
        grow(MEASURED_SECONDS * LINES_PER_SECOND);
        context.report(
            "`ship` with " + Words.count(files, "finished file") + " and one growing",
            "%.3f of a core, %,d MB resident at most",
            (ship.cpuSeconds() - before) / watch.seconds(),
            ship.peakResidentMegabytes());
        awaitShipped(ship);

        before = ship.cpuSeconds();
        for (int job = 0; job < files; job += 5) {
          Files.delete(fileOf(job));
        }
        // Only a scan finds a new file, and the second such scan began after the last deletion.
        for (int job = files + 1; job <= files + 2; job++) {
          write(job);
          awaitShipped(ship);
        }
        context.report(
            "The same, from deleting a fifth of them to the second scan after",
            "%.2f s of CPU time",
            ship.cpuSeconds() - before);
      }
    }

    private void grow(int lines) throws IOException, InterruptedException {
      for (int line = 0; line < lines; line++) {
        write(files);
        Thread.sleep(1000 / LINES_PER_SECOND);
      }
    }

    private void write(int job) throws IOException {
      Files.writeString(fileOf(job), "step " + written++ + " is done\n", CREATE, APPEND);
    }

    private Path fileOf(int job) {
      return folder.resolve("slurm-" + job + ".out");
    }

    private void awaitShipped(FabwatchProcess ship) throws IOException, InterruptedException {
      ship.await("every line to be shipped", () -> shipped() >= written);
      context.check(shipped() == written, "no line to be shipped twice");
    }

    private long shipped() {
      List<TopicPartition> partitions =
          consumer.partitionsFor(topic).stream()
              .map(each -> new TopicPartition(topic, each.partition()))
              .toList();
      return consumer.endOffsets(partitions).values().stream().mapToLong(Long::longValue).sum();
    }
  }
}
