package io.fabwatch.alerts.paging;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.ActionRequest;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A pager, its topics and its receivers, run second by second. */
final class DrivenPager {
  private static final PagingPolicy POLICY =
      new PagingPolicy(
          Duration.ofSeconds(15),
          Duration.ofHours(1),
          Duration.ofMinutes(1),
          Duration.ofHours(1),
          kind -> kind != Verdict.Kind.ISOLATED);

  private record Published(Incident incident, Instant time) {}

  final Map<String, Page> saved = new TreeMap<>();
  final List<Notification> notifications = new ArrayList<>();

  /** What the receivers were told: the second, the status, the incident and any cause. */
  final List<String> heard = new ArrayList<>();

  private final Map<String, Published> incidents = new HashMap<>();
  private final Map<String, Maintenance> windows = new HashMap<>();
  private final List<Action> actions = new ArrayList<>();
  private final List<Repair> repairs = new ArrayList<>();
  private final List<PendingNotifications.Audience> audiences;
  private final Map<String, PendingNotifications> outboxes = new TreeMap<>();
  private Pager pager;
  private long second;
  private boolean reachable = true;

  DrivenPager() {
    this(PendingNotifications.Audience.ON_CALL);
  }

  DrivenPager(PendingNotifications.Audience... audiences) {
    this.audiences = List.of(audiences);
    restart();
  }

  /** Runs every second before this one. */
  DrivenPager at(long time) {
    for (; second < time; second++) {
      var changes = pager.tick(now());
      save(changes);
      outboxes.forEach(this::deliver);
      save(pager.takeChanges());
    }
    return this;
  }

  /** Stays down until this second. */
  DrivenPager restartAt(long time) {
    second = time;
    return restart();
  }

  DrivenPager restart() {
    pager = new Pager(POLICY, saved.values());
    incidents.values().forEach(each -> pager.incident(each.incident(), each.time(), now()));
    windows.forEach(pager::window);
    actions.forEach(pager::action);
    repairs.forEach(pager::repair);
    audiences.forEach(
        each -> outboxes.put(each.name(), new PendingNotifications(each.name(), each, POLICY)));
    return this;
  }

  DrivenPager publish(IncidentBuilder... builders) {
    for (var builder : builders) {
      var incident = builder.build();
      incidents.put(incident.id(), new Published(incident, now()));
      pager.incident(incident, now(), now());
    }
    return this;
  }

  DrivenPager tombstone(String id) {
    incidents.remove(id);
    pager.superseded(id);
    return this;
  }

  DrivenPager maintain(String hosts, long until) {
    var window =
        Maintenance.of(
            null,
            hosts,
            List.of(),
            List.of(),
            now(),
            IncidentBuilder.T0.plusSeconds(until),
            "ops",
            "recabling");
    windows.put(window.id(), window);
    pager.window(window.id(), window);
    return this;
  }

  DrivenPager act(String action, String id) {
    var incident = incidents.get(id).incident();
    actions.add(
        ActionRequest.of(action, "ana", "Seen.", null, null)
            .after(new Trail(actions), incident, now()));
    actions.forEach(pager::action);
    return this;
  }

  DrivenPager repair(String part) {
    repairs.add(Repair.of("c", part, now(), "ana", "New NIC."));
    repairs.forEach(pager::repair);
    return this;
  }

  DrivenPager reachable(boolean up) {
    reachable = up;
    return this;
  }

  private void save(Pager.Changes changes) {
    changes.pages().forEach(page -> saved.put(page.id(), page));
    changes.forgotten().forEach(saved::remove);
  }

  private void deliver(String receiver, PendingNotifications pending) {
    for (var notification :
        reachable ? pending.due(pager.pages(), now()) : List.<Notification>of()) {
      notifications.add(notification);
      heard.add(
          second
              + " "
              + Words.of(notification.status())
              + " "
              + notification.page().incident().id()
              + notification.resolution().map(end -> " " + Words.of(end.cause())).orElse(""));
      pager.received(notification.page().id(), receiver, pending.settled(notification, now()));
    }
  }

  private Instant now() {
    return IncidentBuilder.T0.plusSeconds(second);
  }
}
