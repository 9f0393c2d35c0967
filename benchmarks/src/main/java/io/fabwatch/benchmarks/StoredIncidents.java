package io.fabwatch.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.DocumentReader;
import io.fabwatch.sinkelastic.client.ElasticClient;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Searches for jobs' incidents, as a dashboard would. */
record StoredIncidents(ElasticClient elastic, String indices) {
  private static final int JOBS_PER_SEARCH = 2000;

  /**
   * The incidents of these jobs themselves, without their parents; with only some fields if any are
   * named.
   */
  List<JsonNode> of(List<String> jobs, String... fields) throws IOException {
    List<JsonNode> found = new ArrayList<>();
    for (int from = 0; from < jobs.size(); from += JOBS_PER_SEARCH) {
      ObjectNode search = PublicJson.object().put("size", 2 * JOBS_PER_SEARCH);
      Stream.of(fields).forEach(search.putArray("_source")::add);
      ArrayNode filters = search.putObject("query").putObject("bool").putArray("filter");
      filters.addObject().putObject("term").put("scope", "job");
      jobs.subList(from, Math.min(jobs.size(), from + JOBS_PER_SEARCH))
          .forEach(filters.addObject().putObject("terms").putArray("jobs")::add);
      elastic.search(indices, search).forEach(found::add);
    }
    return found;
  }

  boolean answer(Traffic traffic) throws IOException {
    return traffic.isAnsweredBy(
        of(traffic.runs().stream().map(Traffic.Run::id).toList()).stream()
            .map(DocumentReader::incident)
            .toList());
  }
}
