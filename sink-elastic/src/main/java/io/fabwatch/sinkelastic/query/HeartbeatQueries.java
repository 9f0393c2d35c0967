package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;

/** Reads the records by which the pipeline and alert delivery show that they are working. */
public record HeartbeatQueries(ElasticClient elastic, Indices indices) {
  /** When the stalest partition's last stored heartbeat set out; empty before any has arrived. */
  public Optional<Instant> oldest() throws IOException {
    ObjectNode search = new Search(1).body();
    search.putArray("sort").addObject().put("@timestamp", "asc");
    return elastic.search(indices.all(Topic.HEARTBEATS), search).stream()
        .findFirst()
        .map(beat -> Instant.parse(beat.path("@timestamp").asText()));
  }

  /** The latest report of the process that delivers pages; empty if none ever has. */
  public Optional<DeliveryStatus> delivery() throws IOException {
    return elastic.search(indices.all(Topic.DELIVERY), new Search(1).body()).stream()
        .findFirst()
        .map(DocumentReader::delivery);
  }
}
