package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import java.time.Instant;
import java.time.YearMonth;
import java.util.List;

/**
 * Fresh indices for a period of some clusters' history.
 *
 * @param to exclusive
 * @param complete whether its backfill read every file and published all that it found
 */
public record Rebuild(
    String name, Instant from, Instant to, List<String> clusters, boolean complete) {
  /** What rules decide. Job records are the same under any rules. */
  public static final List<Topic> KINDS = List.of(Topic.EVENTS, Topic.ROLLUPS, Topic.INCIDENTS);

  public boolean covers(Instant time) {
    return !time.isBefore(from) && time.isBefore(to);
  }

  public boolean touches(YearMonth month) {
    return !month.isBefore(Indices.monthOf(from))
        && !month.isAfter(Indices.monthOf(to.minusMillis(1)));
  }

  /** A query for the documents that it replaces. */
  public ObjectNode scope() {
    ObjectNode query = PublicJson.object();
    ArrayNode all = query.putObject("bool").putArray("filter");
    clusters.forEach(all.addObject().putObject("terms").putArray("cluster")::add);
    all.addObject()
        .putObject("range")
        .putObject("@timestamp")
        .put("gte", from.toString())
        .put("lt", to.toString());
    return query;
  }

  public ObjectNode json() {
    ObjectNode json =
        PublicJson.object()
            .put("name", name)
            .put("from", from.toString())
            .put("to", to.toString())
            .put("complete", complete);
    clusters.forEach(json.putArray("clusters")::add);
    return json;
  }

  public static Rebuild of(JsonNode json) {
    return new Rebuild(
        json.path("name").asText(),
        Instant.parse(json.path("from").asText()),
        Instant.parse(json.path("to").asText()),
        json.path("clusters").valueStream().map(JsonNode::asText).toList(),
        json.path("complete").asBoolean());
  }
}
