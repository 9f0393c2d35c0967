package io.fabwatch.sinkelastic.query;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.Documents;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Search;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads whole sets of documents, a page at a time, so that none is cut at 10,000 results. */
public record DocumentScanner(ElasticClient elastic, Indices indices) {
  private static final int PAGE = 5000;

  public List<Nic> inventory() throws IOException {
    List<Nic> rows = new ArrayList<>();
    scan(Topic.INVENTORY, PublicJson.object(), json -> rows.add(DocumentReader.nic(json)));
    return rows;
  }

  /** Past windows too, oldest first. */
  public List<Maintenance> maintenance() throws IOException {
    List<Maintenance> windows = new ArrayList<>();
    scan(
        Topic.MAINTENANCE,
        PublicJson.object(),
        json -> windows.add(DocumentReader.maintenance(json)));
    return windows;
  }

  /** The incidents that overlap a filter's period in its cluster, without evidence and prose. */
  public List<Incident> incidentOutlines(SearchFilter filter) throws IOException {
    ObjectNode search =
        new Search(PAGE)
            .since(filter.from(), "end")
            .until(filter.to(), "start")
            .where(filter.cluster(), "cluster")
            .body();
    ArrayNode excludes = search.putObject("_source").putArray("excludes");
    // Actions find their incidents by the former ids.
    Documents.INCIDENT_EXTRAS.stream()
        .filter(field -> !field.equals(Documents.FORMER_IDS))
        .forEach(excludes::add);
    excludes.add("verdict.evidence").add("verdict.summary").add("verdict.advice");
    List<Incident> found = new ArrayList<>();
    scan(Topic.INCIDENTS, search, json -> found.add(DocumentReader.incident(json)));
    return found;
  }

  public List<Action> actions() throws IOException {
    List<Action> actions = new ArrayList<>();
    scan(Topic.ACTIONS, PublicJson.object(), json -> actions.add(DocumentReader.action(json)));
    return actions;
  }

  /** Those that people recorded. */
  public List<Repair> repairs() throws IOException {
    List<Repair> repairs = new ArrayList<>();
    scan(Topic.REPAIRS, PublicJson.object(), json -> repairs.add(DocumentReader.repair(json)));
    return repairs;
  }

  /** Every hit of a search, in the order of their {@code id} fields. */
  public void scan(Topic topic, ObjectNode search, Consumer<JsonNode> action) throws IOException {
    ObjectNode page = search.deepCopy().put("size", PAGE).put("track_total_hits", false);
    page.putArray("sort").add("id");
    while (true) {
      List<JsonNode> hits = elastic.search(indices.all(topic), page);
      hits.forEach(action);
      if (hits.size() < PAGE) {
        return;
      }
      page.putArray("search_after").add(hits.get(PAGE - 1).path("id"));
    }
  }
}
