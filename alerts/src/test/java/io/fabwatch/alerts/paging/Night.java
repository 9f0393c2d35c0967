package io.fabwatch.alerts.paging;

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
final class Night {
  private static final PagingPolicy POLICY =
      new PagingPolicy(
          Duration.ofSeconds(15),
          Duration.ofHours(1),
          Duration.ofMinutes(1),
          Duration.ofHours(1),
          kind -> kind != Verdict.Kind.ISOLATED);

  private record Published(Incident incident, Instant time) {}

  final Map<String, Page> saved = new TreeMap<>();
  final List<Notice> notices = new ArrayList<>();

  /** What the receivers were told: the second, the status, the incident and any cause. */
  final List<String> heard = new ArrayList<>();

  private final Map<String, Published> incidents = new HashMap<>();
  private final Map<String, Maintenance> windows = new HashMap<>();
  private final List<Outbox.Audience> audiences;
  private final Map<String, Outbox> outboxes = new TreeMap<>();
  private Pager pager;
  private long second;
  private boolean reachable = true;

  Night() {
    this(Outbox.Audience.ON_CALL);
  }

  Night(Outbox.Audience... audiences) {
    this.audiences = List.of(audiences);
    restart();
  }

  /** Runs every second before this one. */
  Night at(long time) {
    for (; second < time; second++) {
      var changes = pager.tick(now());
      save(changes);
      outboxes.forEach(this::deliver);
      save(pager.takeChanges());
    }
    return this;
  }

  /** Stays down until this second. */
  Night restartAt(long time) {
    second = time;
    return restart();
  }

  Night restart() {
    pager = new Pager(POLICY, saved.values());
    incidents.values().forEach(each -> pager.incident(each.incident(), each.time(), now()));
    windows.forEach(pager::window);
    audiences.forEach(each -> outboxes.put(each.name(), new Outbox(each.name(), each, POLICY)));
    return this;
  }

  Night publish(Draft... drafts) {
    for (var draft : drafts) {
      var incident = draft.build();
      incidents.put(incident.id(), new Published(incident, now()));
      pager.incident(incident, now(), now());
    }
    return this;
  }

  Night tombstone(String id) {
    incidents.remove(id);
    pager.superseded(id);
    return this;
  }

  Night maintain(String hosts, long until) {
    var window =
        Maintenance.of(
            null,
            hosts,
            List.of(),
            List.of(),
            now(),
            Draft.T0.plusSeconds(until),
            "ops",
            "recabling");
    windows.put(window.id(), window);
    pager.window(window.id(), window);
    return this;
  }

  Night reachable(boolean up) {
    reachable = up;
    return this;
  }

  private void save(Pager.Changes changes) {
    changes.pages().forEach(page -> saved.put(page.id(), page));
    changes.forgotten().forEach(saved::remove);
  }

  private void deliver(String receiver, Outbox outbox) {
    for (var notice : reachable ? outbox.due(pager.pages(), now()) : List.<Notice>of()) {
      notices.add(notice);
      heard.add(
          second
              + " "
              + Words.of(notice.status())
              + " "
              + notice.page().incident().id()
              + notice.resolution().map(end -> " " + Words.of(end.cause())).orElse(""));
      pager.acknowledge(notice.page().id(), receiver, outbox.settled(notice, now()));
    }
  }

  private Instant now() {
    return Draft.T0.plusSeconds(second);
  }
}
