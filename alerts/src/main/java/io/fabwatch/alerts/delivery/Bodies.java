package io.fabwatch.alerts.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.alerts.paging.Notice;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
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

/** A notice in the JSON that each kind of receiver expects. */
public record Bodies(@Nullable URI console, Duration resend) {
  /** An alert that lapsed while fabwatch restarted would page again when it came back. */
  private static final Duration LEAST_VALIDITY = Duration.ofHours(1);

  private static final int ANNOTATION_LIMIT = 1000;

  public JsonNode of(Receiver.Kind kind, Notice notice, Instant now) {
    return switch (kind) {
      case ALERTMANAGER -> JsonNodeFactory.instance.arrayNode().add(alert(notice, now));
      case WEBHOOK, TICKET -> generic(notice);
      case CHAT -> ChatMessage.of(notice, link(notice));
    };
  }

  private ObjectNode generic(Notice notice) {
    Page page = notice.page();
    Optional<Page.Resolution> end = notice.resolution();
    ObjectNode hurt = PublicJson.object();
    page.hurt().jobs().forEach(hurt.putArray("jobs")::add);
    page.hurt().users().forEach(hurt.putArray("users")::add);
    return PublicJson.object()
        .put("id", page.id())
        .put("status", Words.of(notice.status()))
        .put("raised", PublicJson.text(page.raised()))
        .put("resolved", end.map(each -> PublicJson.text(each.time())).orElse(null))
        .put("resolution", end.map(each -> Words.of(each.cause())).orElse(null))
        .put("reason", end.map(Page.Resolution::reason).orElse(null))
        .put("url", link(notice).orElse(null))
        .put("incident_count", page.members().size())
        .<ObjectNode>set("hurt", hurt)
        .set("incident", PublicJson.of(page.incident()));
  }

  /** Alertmanager knows an alert by its labels, so they hold nothing that a revision can change. */
  private ObjectNode alert(Notice notice, Instant now) {
    Page page = notice.page();
    Instant lapses = now.plus(Collections.max(List.of(LEAST_VALIDITY, resend.multipliedBy(4))));
    Instant ends = notice.resolution().map(Page.Resolution::time).orElse(lapses);
    ObjectNode alert =
        PublicJson.object()
            .put("startsAt", PublicJson.text(page.raised()))
            // It refuses an end before the start, which another machine's clock could give.
            .put("endsAt", PublicJson.text(Collections.max(List.of(ends, page.raised()))));
    link(notice).ifPresent(url -> alert.put("generatorURL", url));
    alert
        .putObject("labels")
        .put("alertname", "FabricIncident")
        .put("severity", "critical")
        .put("cluster", page.incident().cluster())
        .put("page", page.id());
    return alert.set("annotations", PublicJson.of(annotations(notice)));
  }

  /** Without log lines: Alertmanager's templates would pass them to chat and mail unescaped. */
  private Map<String, String> annotations(Notice notice) {
    Incident incident = notice.page().incident();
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
    texts.put("hurt_jobs", String.join(",", notice.page().hurt().jobs()));
    texts.put("hurt_users", String.join(",", notice.page().hurt().users()));
    notice
        .resolution()
        .ifPresent(
            end -> {
              texts.put("resolution", Words.of(end.cause()));
              texts.put("reason", end.reason());
            });
    texts.values().removeIf(String::isEmpty);
    texts.replaceAll((name, text) -> Texts.printable(Texts.cut(text, ANNOTATION_LIMIT)));
    return texts;
  }

  private Optional<String> link(Notice notice) {
    String id = URLEncoder.encode(notice.page().incident().id(), UTF_8);
    return Optional.ofNullable(console)
        .map(base -> base.toString().replaceFirst("/+$", "") + "/incidents/" + id);
  }
}
