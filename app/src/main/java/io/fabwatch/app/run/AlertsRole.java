package io.fabwatch.app.run;

import io.fabwatch.alerts.delivery.AlertDispatcher;
import io.fabwatch.alerts.delivery.AlertSettings;
import io.fabwatch.alerts.delivery.CommandRunner;
import io.fabwatch.alerts.delivery.HookDispatcher;
import io.fabwatch.alerts.hooks.HookPolicy;
import io.fabwatch.alerts.metrics.IncidentCounter;
import io.fabwatch.alerts.metrics.IncidentGauges;
import io.fabwatch.app.config.AlertConfig;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HookConfig;
import io.fabwatch.app.config.SiteConfig;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.text.Failures;
import io.fabwatch.ingest.publish.Publisher;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.schemas.topic.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pages on-call, files tickets and runs the site's hooks. It needs Kafka, and not Elasticsearch.
 */
final class AlertsRole {

  private static final Logger LOG = LoggerFactory.getLogger(AlertsRole.class);
  private static final Duration STANDBY = Duration.ofSeconds(1);
  private static final Duration RETRY = Duration.ofSeconds(30);

  private final String cluster;
  private final AlertSettings settings;
  private final HookPolicy hooks;
  private final CommandRunner runner;

  AlertsRole(Config config) {
    cluster = new SiteConfig(config).cluster();
    settings = AlertConfig.of(config);
    hooks = new HookConfig(config).policy();
    runner = new HookConfig(config).runner();
  }

  void start(RoleContext shared) {
    shared.topics().ensure(EnumSet.of(Topic.INCIDENTS));
    IncidentCounter counter =
        new IncidentCounter(shared.connection(), new IncidentGauges(cluster, shared.meters()));
    shared.lifecycle().spawn("incident counter", counter::run, thread -> counter.stop());
    if (hooks.isOn()) {
      startHooks(shared);
    }
    if (settings.hasReceivers()) {
      startPaging(shared);
    } else if (hooks.drain() != null) {
      LOG.warn("no alert receiver is configured, so nobody is paged if draining stops");
    }
  }

  private void startHooks(RoleContext shared) {
    shared.topics().ensure(HookDispatcher.TOPICS);
    shared.connection().prepare(Topic.HOOKS);
    LOG.info("hooks act on the clusters {}", hooks.clusters());
    HookDispatcher dispatcher =
        new HookDispatcher(shared.connection(), hooks, runner, shared.meters());
    shared.lifecycle().spawn("hook dispatcher", dispatcher::run, thread -> dispatcher.stop());
  }

  private void startPaging(RoleContext shared) {
    shared
        .topics()
        .ensure(
            EnumSet.of(
                Topic.INCIDENTS,
                Topic.MAINTENANCE,
                Topic.INVENTORY,
                Topic.PAGES,
                Topic.ACTIONS,
                Topic.REPAIRS));
    shared.connection().prepare(Topic.PAGES);
    AlertDispatcher dispatcher =
        new AlertDispatcher(shared.connection(), settings, hooks.drain() != null, shared.meters());
    shared.lifecycle().spawn("alert dispatcher", dispatcher::run, thread -> dispatcher.stop());
    shared.lifecycle().spawn("delivery status", () -> report(dispatcher, shared));
  }

  /** Apart from the dispatcher, so that no trouble with this topic can hold up a page. */
  private static void report(AlertDispatcher dispatcher, RoleContext shared)
      throws InterruptedException {
    while (true) {
      try (Publisher publisher = new Publisher(shared.connection())) {
        shared.topics().ensure(List.of(Topic.DELIVERY));
        while (true) {
          Optional<DeliveryStatus> status = dispatcher.status(Instant.now());
          status.ifPresent(known -> publisher.send(Topic.DELIVERY, null, known));
          publisher.flush();
          Thread.sleep((status.isPresent() ? DeliveryStatus.INTERVAL : STANDBY).toMillis());
        }
      } catch (InterruptException e) {
        throw new InterruptedException();
      } catch (KafkaException | RegistryException e) {
        LOG.warn("the console cannot be told how delivery stands: {}", Failures.describe(e));
        Thread.sleep(RETRY.toMillis());
      }
    }
  }
}
