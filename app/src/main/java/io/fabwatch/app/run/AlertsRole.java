package io.fabwatch.app.run;

import io.fabwatch.alerts.delivery.AlertDispatcher;
import io.fabwatch.alerts.delivery.AlertSettings;
import io.fabwatch.app.config.AlertConfig;
import io.fabwatch.app.config.Config;
import io.fabwatch.schemas.topic.Topic;
import java.util.EnumSet;

/** Pages on-call and files tickets. It needs Kafka, and not Elasticsearch. */
final class AlertsRole {

  private final AlertSettings settings;

  AlertsRole(Config config) {
    settings = AlertConfig.of(config);
  }

  void start(RoleContext shared) {
    if (!settings.hasReceivers()) {

      return;
    }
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
        new AlertDispatcher(shared.connection(), settings, shared.meters());
    shared.lifecycle().spawn("alert dispatcher", dispatcher::run, thread -> dispatcher.stop());
  }
}
