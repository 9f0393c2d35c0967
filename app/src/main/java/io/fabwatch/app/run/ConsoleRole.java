package io.fabwatch.app.run;

import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HttpConfig;
import io.fabwatch.app.config.Site;
import io.fabwatch.console.http.Gate;
import io.fabwatch.console.web.Console;
import io.fabwatch.console.web.Store;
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

/** Serves the console and its API. It needs Kafka only to change a maintenance window. */
final class ConsoleRole {
  private static final Logger LOG = LoggerFactory.getLogger(ConsoleRole.class);

  private final Gate gate;
  private final ParseSettings parsing;
  private final CorrelationPolicy policy;

  ConsoleRole(Config config, ParseSettings parsing) {
    this.parsing = parsing;
    gate = new Gate(HttpConfig.forConsole(config));
    policy = new Site(config).policy();
  }

  void mount(Javalin server, Shared shared) {
    Store store = Store.of(shared.elastic(), shared.indices());
    new Console(store, gate, parsing, policy, window -> publish(window, shared)).mount(server);
    shared.lifecycle().spawn("inventory reader", () -> keepWarm(store));
  }

  private static void publish(Maintenance window, Shared shared) {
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
  private static void keepWarm(Store store) throws InterruptedException {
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
