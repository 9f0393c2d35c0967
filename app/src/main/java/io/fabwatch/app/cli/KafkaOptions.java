package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.local.servers.Ports;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the commands that publish reach Kafka. Without options, they reach {@code fabwatch up}. */
final class KafkaOptions {
  @Option(
      names = "--bootstrap-server",
      paramLabel = "HOST:PORT",
      description = "Kafka's address (default: 127.0.0.1:9092).")
  @Nullable String address;

  @Option(
      names = "--kafka-port",
      paramLabel = "PORT",
      description = "Short for --bootstrap-server 127.0.0.1:PORT.")
  @Nullable Integer port;

  ServerConfig servers(Config config) {
    String chosen = address != null ? address : port != null ? Ports.LOOPBACK + ":" + port : null;
    return new ServerConfig(
        chosen == null ? config : config.with(ConfigKey.BOOTSTRAP_SERVERS, chosen));
  }

  /** Publishes records that were all read beforehand, so that a bad row changes nothing. */
  void publish(Config config, Topic topic, Consumer<Publisher> records) {
    ServerConfig servers = servers(config);
    KafkaConnection connection = servers.connection();
    servers.topicAdmin(connection).ensure(List.of(topic));
    try (Publisher publisher = new Publisher(connection)) {
      records.accept(publisher);
      publisher.flush();
    }
  }
}
