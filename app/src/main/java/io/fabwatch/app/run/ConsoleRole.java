package io.fabwatch.app.run;

import io.fabwatch.alerts.delivery.HookTopic;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.console.http.Authenticator;
import io.fabwatch.console.web.Console;
import io.fabwatch.console.web.ConsoleQueries;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.topic.Topic;
import io.javalin.Javalin;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the console and its API. It needs Kafka only for what operators and hooks do. */
final class ConsoleRole {
  private static final Logger LOG = LoggerFactory.getLogger(ConsoleRole.class);

  private final Authenticator authenticator;
  private final ParseSettings parsing;
  private final CorrelationPolicy policy;

  ConsoleRole(Config config, ParseSettings parsing) {
    this.parsing = parsing;
    authenticator = new Authenticator(HttpConfig.forConsole(config));
    policy = new SiteConfig(config).policy();
  }

  void mount(Javalin server, RoleContext shared) {
    ConsoleQueries store = ConsoleQueries.of(shared.elastic(), shared.indices());
    new Console(
            store,
            authenticator,
            parsing,
            policy,
            window -> publish(window, shared),
            new KafkaDestination(shared.connection(), shared.topics()),
            new HookTopic(shared.connection(), shared.topics()))
        .mount(server);
    shared.lifecycle().spawn("inventory reader", () -> keepWarm(store));
  }

  private static void publish(Maintenance window, RoleContext shared) {
    shared.topics().ensure(List.of(Topic.MAINTENANCE));
    try (Publisher publisher = new Publisher(shared.connection())) {
      publisher.maintenance(window);
      publisher.flush();
    }
  }

  /**
   * A whole machine's inventory takes seconds to read, which nobody who was just paged should wait
   * for.
   */
  private static void keepWarm(ConsoleQueries store) throws InterruptedException {
    while (true) {
      try {
        store.inventory().current();
      } catch (IOException e) {
        LOG.debug("the inventory was not read", e);
      }
      Thread.sleep(Duration.ofSeconds(30).toMillis());
    }
  }
}
