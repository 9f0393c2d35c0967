package io.fabwatch.alerts.delivery;

import io.fabwatch.alerts.hooks.DrainStop;
import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.schemas.topic.KafkaConnection;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.schemas.topic.TopicReader;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Feeds a pager with the incidents, and with all else that bears on their pages. */
final class PagerInputs implements AutoCloseable {
  private final Pager pager;
  private final TopicReader reader;
  private final Map<String, Nic> nics = new HashMap<>();
  private final DrainStop drainStop = new DrainStop();
  private boolean inventoryChanged;
  private boolean stopChanged;
  private Optional<Incident> stop = Optional.empty();

  PagerInputs(KafkaConnection connection, Pager pager, boolean draining) {
    this.pager = pager;
    List<Topic> topics =
        new ArrayList<>(
            List.of(
                Topic.INCIDENTS, Topic.MAINTENANCE, Topic.INVENTORY, Topic.ACTIONS, Topic.REPAIRS));
    if (draining) {
      topics.add(Topic.HOOKS);
    }
    reader = new TopicReader(connection, topics.toArray(Topic[]::new));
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
    if (stopChanged) {
      reviseStop();
      stopChanged = false;
    }
    return true;
  }

  private void reviseStop() {
    Optional<Incident> latest = drainStop.incident();
    if (!stop.map(Incident::id).equals(latest.map(Incident::id))) {
      stop.ifPresent(over -> pager.superseded(over.id()));
    }
    latest.ifPresent(incident -> pager.incident(incident, incident.end(), Instant.now()));
    stop = latest;
  }

  private void take(TopicReader.Entry entry) {
    if (entry.topic() == Topic.INVENTORY) {
      nics.compute(entry.key(), (key, old) -> (Nic) entry.value());
      inventoryChanged = true;
    } else if (entry.topic() == Topic.HOOKS) {
      stopChanged |= entry.value() instanceof HookRun run && drainStop.read(run);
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
