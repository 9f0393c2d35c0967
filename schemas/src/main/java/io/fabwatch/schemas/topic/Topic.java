package io.fabwatch.schemas.topic;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.core.text.Words;

/** The public topics, with the record that each carries. */
public enum Topic {
  LOGS(LogLine.class),
  INVENTORY(Nic.class),
  JOBS(Job.class),
  EVENTS(Event.class),
  INCIDENTS(Incident.class),
  ROLLUPS(Rollup.class),
  DEAD_LETTERS(DeadLetter.class),
  HEARTBEATS(Heartbeat.class),
  MAINTENANCE(Maintenance.class),
  PAGES(Page.class),
  BACKFILL(BackfillDocument.class),
  ACTIONS(Action.class),
  REPAIRS(Repair.class),
  HOOKS(HookRun.class),
  DELIVERY(DeliveryStatus.class);

  private final Class<?> type;

  Topic(Class<?> type) {
    this.type = type;
  }

  public Class<?> type() {
    return type;
  }

  public String under(String prefix) {
    return prefix + "." + Words.of(this);
  }
}
