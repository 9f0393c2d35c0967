package io.fabwatch.app.run;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HookConfig;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.ServerConfig;
import io.fabwatch.console.http.HttpServer;
import io.fabwatch.console.http.HttpSettings;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.TopicAdmin;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.query.HeartbeatQueries;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The roles of one process, started against servers that are already there. */
public final class Pipeline {
  private final Set<Role> roles;
  private final ServerConfig servers;
  private final KafkaConnection connection;
  private final TopicAdmin topics;
  private final Indices indices;

  private final HttpSettings http;
  private final RulesWatch rules;
  private final StreamsRole streams;
  private final SinkRole sink;
  private final Optional<ConsoleRole> console;
  private final AlertsRole alerts;
  private final PrometheusMeterRegistry meters =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
  private List<String> routes = List.of();

  /** Reads the whole configuration, so that a mistake in it shows before anything is started. */
  public Pipeline(Config config, Set<Role> roles) {
    this.roles = roles;
    servers = new ServerConfig(config);
    connection = servers.connection();
    // The console alone joins no group.
    if (!roles.equals(Set.of(Role.CONSOLE))) {
      servers.requireClassicGroups();
    }
    topics = servers.topicAdmin(connection);
    indices = servers.indices();
    rules = new RulesWatch(config);
    ParseSettings parsing = rules.parsing;
    http = HttpConfig.of(config);
    streams = new StreamsRole(config, parsing);
    sink = new SinkRole(config);
    console =
        roles.contains(Role.CONSOLE)
            ? Optional.of(new ConsoleRole(config, parsing))
            : Optional.empty();
    alerts = new AlertsRole(config);
    if (roles.contains(Role.ALERTS)) {
      new HookConfig(config).requirePrograms();
    }
  }

  public KafkaConnection connection() {
    return connection;
  }

  /** What it serves over HTTP, once it has started. */
  public List<String> routes() {
    return routes;
  }

  /** Starts the roles, which then run until the lifecycle ends. */
  public Readiness start(Lifecycle lifecycle) throws IOException {
    new JvmMemoryMetrics().bindTo(meters);
    ElasticClient elastic = lifecycle.own(servers.elastic());

    Readiness readiness =
        new Readiness(
            Instant.now(),
            roles.contains(Role.STREAMS),
            roles.contains(Role.SINK) || roles.contains(Role.CONSOLE)
                ? new HeartbeatQueries(elastic, indices)
                : null,
            meters);
    RoleContext shared =
        new RoleContext(lifecycle, connection, topics, elastic, indices, meters, readiness);
    HttpServer listening =
        lifecycle.own(
            new HttpServer(
                http,
                readiness,
                meters::scrape,
                server -> console.ifPresent(role -> role.mount(server, shared))));
    routes = listening.routes();
    if (roles.contains(Role.STREAMS) || roles.contains(Role.CONSOLE)) {
      rules.start(shared);
    }
    if (roles.contains(Role.SINK)) {
      sink.start(shared);
    }
    if (roles.contains(Role.ALERTS)) {
      alerts.start(shared);
    }
    if (roles.contains(Role.STREAMS)) {
      streams.start(shared);
    }
    return readiness;
  }
}
