package io.fabwatch.streams.topology;

import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.alerts.paging.Pager;
import io.fabwatch.alerts.paging.PagingPolicy;
import io.fabwatch.alerts.paging.PendingNotifications;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.streams.state.ClockTick;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A pager that follows the topology's incidents on its simulated clock, and what it has sent. */
final class OnCall {
  private static final PagingPolicy POLICY =
      new PagingPolicy(
          Duration.ofSeconds(15),
          Duration.ofHours(1),
          Duration.ofMinutes(1),
          Duration.ofHours(1),
          kind -> false);

  final Map<String, Incident> incidents = new HashMap<>();
  final List<Notification> notices = new ArrayList<>();

  private final DrivenTopology live;
  private final Pager pager = new Pager(POLICY, List.of());
  private final PendingNotifications outbox =
      new PendingNotifications("webhook-1", PendingNotifications.Audience.ON_CALL, POLICY);

  OnCall(DrivenTopology live) {
    this.live = live;
  }

  void waits(Duration time) {
    Instant end = live.now().plus(time);
    live.settle();
    while (live.now().isBefore(end)) {
      live.stall(ClockTick.STALL); // The longest step that is no outage.
      Instant now = live.now();
      for (var record : live.read(Topic.INCIDENTS, Incident.class)) {
        incidents.compute(record.key, (id, old) -> record.value);
        if (record.value == null) {
          pager.superseded(record.key);
        } else {
          pager.incident(record.value, now, now);
        }
      }
      pager.tick(now);
      for (var notice : outbox.due(pager.pages(), now)) {
        notices.add(notice);
        pager.received(notice.page().id(), "webhook-1", outbox.settled(notice, now));
      }
    }
  }

  /** The verdict and the suspects of each wake-up. */
  List<String> wokenFor() {
    return notices.stream()
        .filter(notice -> notice.status() == Notification.Status.FIRING)
        .map(notice -> notice.page().incident().verdict())
        .map(verdict -> Words.of(verdict.kind()) + " " + verdict.suspects())
        .toList();
  }

  Page lastHeard() {
    return notices.get(notices.size() - 1).page();
  }
}
