package io.fabwatch.app.run;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.local.host.Folders;
import io.fabwatch.local.servers.ElasticHome;
import io.fabwatch.local.servers.ElasticZip;
import io.fabwatch.local.servers.LocalElastic;
import io.fabwatch.local.servers.LocalKafka;
import io.fabwatch.local.servers.Ports;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The servers of {@code up}, and the folder that holds their data.
 *
 * @param elasticZip a copy of Elasticsearch's zip, or null to download it
 */
public record LocalStack(
    Path data, int kafkaPort, int elasticPort, int httpPort, @Nullable Path elasticZip) {

  /** A configuration that points at these servers. */
  public Config apply(Config config) {
    return config
        .with(ConfigKey.BOOTSTRAP_SERVERS, Ports.LOOPBACK + ":" + kafkaPort)
        .with(ConfigKey.ELASTIC_URL, "http://" + Ports.LOOPBACK + ":" + elasticPort)
        .with(ConfigKey.HTTP_PORT, httpPort)
        .with(ConfigKey.STATE_DIR, data.resolve("streams"))
        .with(ConfigKey.TOPIC_REPLICATION, 1)
        .withDefault(ConfigKey.CONSOLE_URL, "http://" + Ports.LOOPBACK + ":" + httpPort)
        // One stream thread gains nothing from more, and shippers that send no key keep their
        // order.
        .withDefault(ConfigKey.TOPIC_PARTITIONS, 1);
  }

  /** Returns once both servers answer. */
  public void start(Lifecycle lifecycle, Consumer<String> progress) throws Exception {
    if (Stream.of(kafkaPort, elasticPort, httpPort).distinct().count() < 3
        || IntStream.of(kafkaPort, elasticPort, httpPort)
            .anyMatch(port -> port < 1 || port > 65_535)) {
      throw new BadInput(
          "--kafka-port, --elastic-port and --http-port must be three different ports from 1 to 65535");
    }
    if (elasticZip != null && !Files.isRegularFile(elasticZip)) {
      throw new BadInput(elasticZip + ": no such file");
    }
    Ports.requireFree(kafkaPort, "Kafka", "--kafka-port");
    Ports.requireFree(httpPort, "the HTTP API", "--http-port");
    awaitElasticPort();
    lock(lifecycle);

    ElasticHome home =
        ElasticHome.prepare(
            data.resolve("elasticsearch"),
            () ->
                elasticZip != null
                    ? elasticZip
                    : ElasticZip.CENTRAL.fetch(Folders.cache(), progress),
            progress);
    progress.accept(
        "starting Elasticsearch " + ElasticZip.VERSION + " and Kafka, with their data in " + data);
    LocalElastic elastic = lifecycle.own(new LocalElastic(home, elasticPort));
    lifecycle.own(new LocalKafka(data.resolve("kafka"), kafkaPort));
    elastic.awaitReady();
    lifecycle.spawn("local Elasticsearch", elastic::watch);
  }

  /** Just after a crash, the last run's Elasticsearch is still on its way out. */
  private void awaitElasticPort() throws IOException, InterruptedException {
    for (int triesLeft = Files.exists(data.resolve("elasticsearch")) ? 20 : 0; ; triesLeft--) {
      try {
        Ports.requireFree(elasticPort, "Elasticsearch", "--elastic-port");
        return;
      } catch (IOException taken) {
        if (triesLeft == 0) {
          throw taken;
        }
        Thread.sleep(250);
      }
    }
  }

  private void lock(Lifecycle lifecycle) throws IOException {
    Files.createDirectories(data);
    // State holds users' job output, and the folder above may have to be open to others.
    Files.createDirectories(
        data.resolve("streams"),
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    FileChannel lock =
        lifecycle.own(
            FileChannel.open(
                data.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE));
    if (lock.tryLock() == null) {
      throw new IOException(
          data
              + " is in use by another 'fabwatch up'; stop it, or choose another folder with --data");
    }
  }
}
