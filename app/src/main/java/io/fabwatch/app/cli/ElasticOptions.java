package io.fabwatch.app.cli;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.ConfigKey;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.local.servers.Ports;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the commands that read reach Elasticsearch. Without options, they reach {@code up}'s. */
final class ElasticOptions {
  @Option(
      names = "--elastic-url",
      paramLabel = "URL",
      description = "Elasticsearch's address (default: http://127.0.0.1:9200).")
  @Nullable String url;

  @Option(
      names = "--elastic-port",
      paramLabel = "PORT",
      description = "Short for --elastic-url http://127.0.0.1:PORT.")
  @Nullable Integer port;

  boolean given() {
    return url != null || port != null;
  }

  ServerConfig servers(Config config) {
    String chosen =
        url != null ? url : port != null ? "http://" + Ports.LOOPBACK + ":" + port : null;
    return new ServerConfig(chosen == null ? config : config.with(ConfigKey.ELASTIC_URL, chosen));
  }
}
