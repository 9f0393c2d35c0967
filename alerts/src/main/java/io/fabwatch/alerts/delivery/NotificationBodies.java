package io.fabwatch.alerts.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.alerts.hooks.DrainStop;
import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A notification in the JSON that each kind of receiver expects. */
public record NotificationBodies(@Nullable URI console, Duration resend) {
  /** An alert that lapsed while fabwatch restarted would page again when it came back. */
  private static final Duration LEAST_VALIDITY = Duration.ofHours(1);

  private static final int ANNOTATION_LIMIT = 1000;

  public JsonNode of(Receiver.Kind kind, Notification notification, Instant now) {
    return switch (kind) {
      case ALERTMANAGER -> JsonNodeFactory.instance.arrayNode().add(alert(notification, now));
      case WEBHOOK, TICKET -> generic(notification);
      case CHAT -> ChatMessage.of(notification, link(notification));
    };
  }

  private ObjectNode generic(Notification notification) {
    Page page = notification.page();
    Optional<Page.Resolution> end = notification.resolution();
    Action taken = page.followUp().acknowledgement();
    Repair failed = page.followUp().failedRepair();
    ObjectNode hurt = PublicJson.object();
    page.hurt().jobs().forEach(hurt.putArray("jobs")::add);
    page.hurt().users().forEach(hurt.putArray("users")::add);
    return PublicJson.object()
        .put("id", page.id())
        .put("status", Words.of(notification.status()))
        .put("raised", PublicJson.text(page.raised()))
        .put("resolved", end.map(each -> PublicJson.text(each.time())).orElse(null))
        .put("resolution", end.map(each -> Words.of(each.cause())).orElse(null))
        .put("reason", end.map(Page.Resolution::reason).orElse(null))
        .put("url", link(notification).orElse(null))
        .put("incident_count", page.members().size())
        .<ObjectNode>set("acknowledgement", taken == null ? null : ActionJson.of(taken))
        .<ObjectNode>set("failed_repair", failed == null ? null : ActionJson.failed(failed))
        .<ObjectNode>set("hurt", hurt)
        .set("incident", PublicJson.of(page.incident()));
  }

  /** Alertmanager knows an alert by its labels, so they hold nothing that a revision can change. */
  private ObjectNode alert(Notification notification, Instant now) {
    Page page = notification.page();
    Instant lapses = now.plus(Collections.max(List.of(LEAST_VALIDITY, resend.multipliedBy(4))));
    Instant ends = notification.resolution().map(Page.Resolution::time).orElse(lapses);
    ObjectNode alert =
        PublicJson.object()
            .put("startsAt", PublicJson.text(page.raised()))
            // It refuses an end before the start, which another machine's clock could give.
            .put("endsAt", PublicJson.text(Collections.max(List.of(ends, page.raised()))));
    link(notification).ifPresent(url -> alert.put("generatorURL", url));
    ObjectNode labels =
        alert
            .putObject("labels")
            .put("alertname", "FabricIncident")
            .put("severity", "critical")
            .put("cluster", page.incident().cluster())
            .put("page", page.id());
    // A page from an earlier release keeps the labels that it was first sent with.
    if (page.raisedAs() != null) {
      labels.put("kind", Words.of(page.raisedAs()));
    }
    return alert.set("annotations", PublicJson.of(annotations(notification)));
  }

  /** Without log lines: Alertmanager's templates would pass them to chat and mail unescaped. */
  private Map<String, String> annotations(Notification notification) {
    Incident incident = notification.page().incident();
    Verdict verdict = incident.verdict();
    Map<String, String> texts = new HashMap<>();
    texts.put("summary", verdict.summary());
    texts.put("description", verdict.advice());
    texts.put("verdict", Words.of(verdict.kind()));
    texts.put("confidence", Words.of(verdict.confidence()));
    texts.put("suspects", String.join(",", verdict.suspects()));
    texts.put("incident", incident.id());
    texts.put("jobs", String.join(",", incident.jobs()));
    texts.put("user", requireNonNullElse(incident.user(), ""));
    texts.put("nodes", incident.nodes());
    texts.put("hurt_jobs", String.join(",", notification.page().hurt().jobs()));
    texts.put("hurt_users", String.join(",", notification.page().hurt().users()));
    notification
        .resolution()
        .ifPresent(
            end -> {
              texts.put("resolution", Words.of(end.cause()));
              texts.put("reason", end.reason());
            });
    Page.FollowUp followUp = notification.page().followUp();
    if (followUp.acknowledgement() != null) {
      texts.put("acknowledged_by", followUp.acknowledgement().author());
      texts.put("acknowledged_at", followUp.acknowledgement().time().toString());
    }
    if (followUp.failedRepair() != null) {
      texts.put("failed_repair", Repairs.didNotHold(followUp.failedRepair()));
    }
    texts.values().removeIf(String::isEmpty);
    texts.replaceAll((name, text) -> Texts.printable(Texts.cut(text, ANNOTATION_LIMIT)));
    return texts;
  }

  private Optional<String> link(Notification notification) {
    Incident incident = notification.page().incident();
    String path =
        incident.verdict().kind() == DrainStop.KIND
            ? "/hooks"
            : "/incidents/" + URLEncoder.encode(incident.id(), UTF_8);
    return Optional.ofNullable(console).map(base -> base.toString().replaceFirst("/+$", "") + path);
  }
}
