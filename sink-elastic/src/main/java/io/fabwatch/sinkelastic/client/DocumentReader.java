package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Correction;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Stored documents as the records that they were made from; the inverse of {@link Documents}. */
public final class DocumentReader {
  private DocumentReader() {}

  public static Incident incident(JsonNode json) {
    JsonNode verdict = json.path("verdict");
    return new Incident(
        json.path("id").asText(),
        json.path("cluster").asText(),
        word(Incident.Scope.class, json.path("scope")),
        texts(json.path("jobs")),
        json.path("parent").textValue(),
        word(Incident.State.class, json.path("state")),
        time(json.path("start")),
        time(json.path("end")),
        json.path("node_count").asInt(),
        json.path("rank_count").asInt(),
        json.path("nodes").asText(),
        json.path("signatures")
            .valueStream()
            .map(
                each ->
                    new Incident.SignatureCount(
                        each.path("signature").asText(),
                        each.path("code").textValue(),
                        each.path("count").asLong()))
            .toList(),
        json.path("page").asBoolean(),
        new Verdict(
            Word.read(Verdict.Kind.class, verdict.path("kind").asText()),
                texts(verdict.path("suspects")),
            word(Verdict.Confidence.class, verdict.path("confidence")),
                verdict.path("summary").asText(),
            verdict.path("evidence").valueStream().map(DocumentReader::evidence).toList(),
                verdict.path("advice").asText()),
        json.path("user").textValue(),
        json.hasNonNull("job_node_count") ? json.path("job_node_count").asInt() : null,
        texts(json.path("burst_rules")),
        texts(json.path(Documents.FORMER_IDS)),
        texts(json.path("down")),
        json.path("repeats").asInt(),
        json.hasNonNull("page_alone") ? json.path("page_alone").asBoolean() : null);
  }

  private static Verdict.Evidence evidence(JsonNode json) {
    return new Verdict.Evidence(
        Word.read(Verdict.Role.class, json.path("role").asText()),
        json.path("file").textValue(),
        json.hasNonNull("line") ? json.path("line").asLong() : null,
        time(json.path("time")),
        json.path("host").textValue(),
        json.path("message").asText());
  }

  /** An event that was stored without its source is a source of its own, and so ordered by time. */
  public static Event event(JsonNode json) {
    String id = json.at("/event/id").asText();
    String cluster = json.path("cluster").asText();
    return new Event(
        id,
        cluster,
        new Subject(
            word(Subject.Kind.class, json.at("/subject/kind")), json.at("/subject/name").asText()),
        json.path("source").asText(Keys.of(cluster, id)),
        json.path("sequence").asLong(),
        json.path("system").asBoolean(),
        json.at("/log/file/path").textValue(),
        null,
        null,
        time(json.path("@timestamp")),
        Word.read(TimeSource.class, json.path("time_source").asText()),
        json.hasNonNull("line_time") ? time(json.path("line_time")) : null,
        Word.read(EventClass.class, json.path("class").asText()),
        json.path("signature").asText(),
        json.at("/error/code").textValue(),
        json.at("/host/name").textValue(),
        json.hasNonNull("rank") ? json.path("rank").asInt() : null,
        json.path("job").textValue(),
        json.path("step").textValue(),
        json.path("device").textValue(),
        json.path("peer").textValue(),
        json.path("count").asInt(),
        json.path("message").asText(),
        textMap(json.path("details")),
        textMap(json.path("labels")));
  }

  private static Map<String, String> textMap(JsonNode object) {
    return object
        .propertyStream()
        .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().asText()));
  }

  public static Job job(JsonNode json) {
    return new Job(
        json.path("cluster").asText(),
        json.path("job").asText(),
        json.path("raw_id").textValue(),
        json.path("name").textValue(),
        json.at("/user/name").textValue(),
        json.path("account").textValue(),
        json.path("partition").textValue(),
        json.path("state").textValue(),
        time(json.path("start")),
        json.hasNonNull("end") ? time(json.path("end")) : null,
        json.path("nodes").asText(),
        json.path("failed_node").textValue(),
        json.path("scheduler").textValue());
  }

  public static Nic nic(JsonNode json) {
    return new Nic(
        json.path("cluster").asText(),
        json.at("/host/name").asText(),
        json.path("source").asText(),
        json.path("device").textValue(),
        json.path("ordinal").asInt(),
        json.hasNonNull("valid_from") ? time(json.path("valid_from")) : null,
        textMap(json.path("attributes")));
  }

  public static Maintenance maintenance(JsonNode json) {
    return new Maintenance(
        json.path("id").asText(),
        json.path("cluster").textValue(),
        json.path("hosts").asText(),
        texts(json.path("switches")),
        texts(json.path("signatures")),
        time(json.path("start")),
        time(json.path("end")),
        json.path("author").asText(),
        json.path("reason").asText(),
        texts(json.path("links")));
  }

  public static Action action(JsonNode json) {
    return new Action(
        json.path("id").asText(),
        new Action.Target(
            json.path("incident").asText(),
            json.path("cluster").asText(),
            json.path("incident_subject").asText(),
            time(json.path("incident_start")),
            time(json.path("incident_end"))),
        Word.read(Action.Type.class, json.path("action").asText()),
        time(json.path("time")),
        json.path("author").asText(),
        json.path("text").asText(),
        json.has("kind")
            ? new Correction(
                Word.read(Verdict.Kind.class, json.path("kind").asText()),
                texts(json.path("suspects")))
            : null);
  }

  public static DeliveryStatus delivery(JsonNode json) {
    return new DeliveryStatus(
        time(json.path("@timestamp")),
        json.path("receivers").valueStream().map(DocumentReader::receiver).toList());
  }

  private static DeliveryStatus.ReceiverStatus receiver(JsonNode json) {
    JsonNode failure = json.path("failure");
    return new DeliveryStatus.ReceiverStatus(
        json.path("name").asText(),
        json.path("takes_pages").asBoolean(),
        json.path("pending").asLong(),
        failure.isObject()
            ? new DeliveryStatus.Failure(
                time(failure.path("since")), failure.path("cause").asText())
            : null);
  }

  public static Repair repair(JsonNode json) {
    return new Repair(
        json.path("id").asText(),
        json.path("cluster").textValue(),
        json.path("component").asText(),
        time(json.path("time")),
        json.path("author").asText(),
        json.path("text").asText());
  }

  private static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }

  private static Instant time(JsonNode text) {
    return Instant.parse(text.asText());
  }

  private static <E extends Enum<E>> E word(Class<E> type, JsonNode text) {
    return Words.parse(type, text.asText()).orElseThrow();
  }
}
