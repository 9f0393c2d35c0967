package io.fabwatch.app.run;

import io.fabwatch.alerts.delivery.AlertDispatcher;
import io.fabwatch.alerts.delivery.AlertSettings;
import io.fabwatch.alerts.delivery.CommandRunner;
import io.fabwatch.alerts.delivery.HookDispatcher;
import io.fabwatch.alerts.hooks.HookPolicy;
import io.fabwatch.app.config.AlertConfig;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.config.HookConfig;
import io.fabwatch.schemas.topic.Topic;
import java.util.EnumSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Pages on-call, files tickets and runs the site's hooks. It needs Kafka, and not Elasticsearch.
 */
final class AlertsRole {
  private static final Logger LOG = LoggerFactory.getLogger(AlertsRole.class);

  private final AlertSettings settings;
  private final HookPolicy hooks;
  private final CommandRunner runner;

  AlertsRole(Config config) {
    settings = AlertConfig.of(config);
    hooks = new HookConfig(config).policy();
    runner = new HookConfig(config).runner();
  }

  void start(RoleContext shared) {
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
  }
}
