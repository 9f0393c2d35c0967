package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Feeds a pager from the incidents, maintenance, inventory, actions and repairs topics. */
final class PagerInputs implements AutoCloseable {
  private final Pager pager;
  private final TopicReader reader;
  private final Map<String, Nic> nics = new HashMap<>();
  private boolean inventoryChanged;

  PagerInputs(KafkaConnection connection, Pager pager) {
    this.pager = pager;
    reader =
        new TopicReader(
            connection,
            Topic.INCIDENTS,
            Topic.MAINTENANCE,
            Topic.INVENTORY,
            Topic.ACTIONS,
            Topic.REPAIRS);
  }

  /** Returns whether the pager now knows all that was published before this call. */
  boolean catchUp(BooleanSupplier wanted) {
    if (!reader.catchUp(this::take, wanted)) {
      return false;
    }
    if (inventoryChanged) {
      pager.inventory(new Inventories(nics.values()));
      inventoryChanged = false;
    }
    return true;
  }

  private void take(TopicReader.Entry entry) {
    if (entry.topic() == Topic.INVENTORY) {
      nics.compute(entry.key(), (key, old) -> (Nic) entry.value());
      inventoryChanged = true;
    } else if (entry.value() instanceof Maintenance window) {
      pager.window(window.id(), window);
    } else if (entry.value() instanceof Incident incident) {
      pager.incident(incident, entry.time(), Instant.now());
    } else if (entry.value() instanceof Action action) {
      pager.action(action);
    } else if (entry.value() instanceof Repair repair) {
      pager.repair(repair);
    } else if (entry.topic() == Topic.MAINTENANCE) {
      pager.window(entry.key(), null);
    } else if (entry.topic() == Topic.INCIDENTS) {
      pager.superseded(entry.key());
    }
  }

  @Override
  public void close() {
    reader.close();
  }
}
