package io.fabwatch.sinkelastic.sink;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.backfill.IncidentMerger;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.BulkItem;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.Documents;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Scroll;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Turns backfilled incidents into the writes that leave one incident for each failure. */
record BackfillWrites(ElasticClient elastic, Indices indices, Duration gap) {
  /** An incident from the backfill topic. */
  record Offer(Incident incident, String run, ConsumerRecord<byte[], byte[]> origin) {}

  List<BulkItem> writes(List<Offer> offers) throws IOException {
    if (offers.isEmpty()) {
      return List.of();
    }
    Map<String, IncidentMerger.SourcedIncident> stored = new HashMap<>();
    Map<String, Long> versions = new HashMap<>();
    Scroll.over(
        elastic,
        indices.all(Topic.INCIDENTS),
        around(offers.stream().map(Offer::incident).toList()),
        hits -> {
          for (JsonNode hit : hits) {
            JsonNode source = hit.path("_source");
            Incident incident = DocumentReader.incident(source);
            stored.put(
                incident.id(),
                new IncidentMerger.SourcedIncident(
                    incident, source.path(Documents.RUN).textValue()));
            versions.put(incident.id(), hit.path("_version").asLong());
          }
        });
    IncidentMerger accounts = new IncidentMerger(stored.values(), gap);
    Map<String, Offer> byId = new HashMap<>();
    for (Offer offer : offers) {
      accounts.offer(offer.incident(), offer.run());
      byId.put(offer.incident().id(), offer);
    }

    // A write takes the version that was read, so a live revision that came meanwhile stands.
    List<BulkItem> writes = new ArrayList<>();
    accounts
        .kept()
        .forEach(
            (id, account) -> {
              if (!account.equals(stored.remove(id))) {
                writes.add(
                    BulkItem.indexing(
                        indices,
                        Topic.INCIDENTS,
                        Documents.backfilled(account.incident(), account.run()),
                        versions.getOrDefault(id, 0L),
                        byId.getOrDefault(id, offers.get(0)).origin()));
              }
            });
    for (String id : stored.keySet()) {
      writes.add(
          BulkItem.deleting(
              indices, Topic.INCIDENTS, id, versions.getOrDefault(id, 0L), offers.get(0).origin()));
    }
    return writes;
  }

  /** The incidents near these in time, and those of the same jobs at any time. */
  private JsonNode around(List<Incident> incidents) {
    ObjectNode query = PublicJson.object();
    ArrayNode any = query.putObject("bool").putArray("should");
    ArrayNode jobs = any.addObject().putObject("terms").putArray("jobs");
    for (Incident incident : incidents) {
      if (incident.scope() == Incident.Scope.JOB) {
        incident.jobs().forEach(jobs::add);
      }
    }
    Instant from = Collections.min(incidents.stream().map(Incident::start).toList());
    Instant to = Collections.max(incidents.stream().map(Incident::end).toList());
    ArrayNode near = any.addObject().putObject("bool").putArray("filter");
    near.addObject().putObject("range").putObject("end").put("gte", from.minus(gap).toString());
    near.addObject().putObject("range").putObject("start").put("lte", to.plus(gap).toString());
    return query;
  }
}
