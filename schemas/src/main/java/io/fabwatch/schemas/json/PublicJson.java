package io.fabwatch.schemas.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.hook.HookLog;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The JSON that commands print and the API serves. Its field names are a public contract. */
public final class PublicJson {
  private PublicJson() {}

  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  public static ObjectNode of(Event event) {
    ObjectNode json =
        object()
            .put("file", event.file())
            .put("line", event.line())
            .put("last_line", event.lastLine())
            // A file's modification time orders events well enough, but it is not their time.
            .put("time", event.timeSource() == TimeSource.ARRIVAL ? null : text(event.time()))
            .put("line_time", text(event.lineTime()))
            .put("class", Words.of(event.eventClass()))
            .put("signature", event.signature())
            .put("code", event.code())
            .put("cluster", event.cluster())
            .put("host", event.host())
            .put("rank", event.rank())
            .put("job", event.job())
            .put("step", event.step())
            .put("device", event.device())
            .put("peer", event.peer())
            .put("count", event.count())
            .put("message", event.message());
    return json.set("details", of(event.details()));
  }

  public static ObjectNode of(Incident incident) {
    ObjectNode json =
        object()
            .put("id", incident.id())
            .put("cluster", incident.cluster())
            .put("scope", Words.of(incident.scope()));
    incident.jobs().forEach(json.putArray("jobs")::add);
    json.put("parent", incident.parent())
        .put("state", Words.of(incident.state()))
        .put("start", text(incident.start()))
        .put("end", text(incident.end()))
        .put("node_count", incident.nodeCount())
        .put("rank_count", incident.rankCount())
        .put("nodes", incident.nodes())
        .put("user", incident.user())
        .put("job_node_count", incident.jobNodeCount())
        .put("page", incident.page())
        .put("repeats", incident.repeats())
        .put("page_alone", incident.pageAlone());
    incident.burstRules().forEach(json.putArray("burst_rules")::add);
    incident.down().forEach(json.putArray("down")::add);
    ArrayNode signatures = json.putArray("signatures");
    for (Incident.SignatureCount signature : incident.signatures()) {
      signatures
          .addObject()
          .put("signature", signature.signature())
          .put("code", signature.code())
          .put("count", signature.count());
    }
    return json.set("verdict", of(incident.verdict()));
  }

  public static ObjectNode of(Maintenance window) {
    ObjectNode json =
        object()
            .put("id", window.id())
            .put("cluster", window.cluster())
            .put("hosts", window.hosts());
    window.switches().forEach(json.putArray("switches")::add);
    window.links().forEach(json.putArray("links")::add);
    window.signatures().forEach(json.putArray("signatures")::add);
    return json.put("start", text(window.start()))
        .put("end", text(window.end()))
        .put("author", window.author())
        .put("reason", window.reason());
  }

  public static ObjectNode of(HookLog.Recent recent) {
    ObjectNode json = object().put("stopped", recent.stopped());
    json.putArray("runs").addAll(recent.runs().stream().map(PublicJson::of).toList());
    return json;
  }

  private static ObjectNode of(HookRun run) {
    return object()
        .put("id", run.id())
        .put("hook", Words.of(run.hook()))
        .put("cluster", run.cluster())
        .put("target", run.target())
        .put("user", run.user())
        .put("incident", run.incident())
        .put("time", text(run.time()))
        .put("outcome", Words.of(run.outcome()))
        .put("ended", text(run.ended()))
        .put("detail", run.detail());
  }

  private static ObjectNode of(Verdict verdict) {
    ObjectNode json = object().put("kind", Words.of(verdict.kind()));
    verdict.suspects().forEach(json.putArray("suspects")::add);
    json.put("confidence", Words.of(verdict.confidence())).put("summary", verdict.summary());
    json.set("evidence", of(verdict.evidence()));
    return json.put("advice", verdict.advice());
  }

  public static ArrayNode of(List<Verdict.Evidence> evidence) {
    ArrayNode lines = JsonNodeFactory.instance.arrayNode();
    for (Verdict.Evidence line : evidence) {
      lines
          .addObject()
          .put("role", Words.of(line.role()))
          .put("file", line.file())
          .put("line", line.line())
          .put("time", text(line.time()))
          .put("host", line.host())
          .put("message", line.message());
    }
    return lines;
  }

  public static ObjectNode of(Map<String, String> texts) {
    ObjectNode json = object();
    new TreeMap<>(texts).forEach(json::put);
    return json;
  }

  public static @Nullable String text(@Nullable Instant time) {
    return time == null ? null : time.toString();
  }
}
