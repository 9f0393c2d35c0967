package io.fabwatch.sinkelastic.admin;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.schemas.topic.Topic;
import io.fabwatch.sinkelastic.client.ElasticClient;
import io.fabwatch.sinkelastic.client.Indices;
import io.fabwatch.sinkelastic.client.Mappings;
import io.fabwatch.sinkelastic.client.Templates;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Finds what keeps indices from having fabwatch's mappings. It changes nothing. */
public record TemplateAudit(ElasticClient elastic, Indices indices) {
  /**
   * Another template that claims fabwatch's indices. Only one template applies to an index.
   *
   * @param displaced the name of fabwatch's own
   */
  public record Rival(String name, String displaced, boolean dataStream) {}

  public List<Rival> rivals(Instant now) throws IOException {
    Map<String, JsonNode> all = new TreeMap<>(new Templates(elastic, indices).installed("*"));
    List<Rival> rivals = new ArrayList<>();
    for (Topic kind : Indices.TOPICS) {
      String own = indices.live(kind);
      List<String> names =
          List.of(indices.current(kind, now), indices.rebuilt("0").current(kind, now));
      all.forEach(
          (name, template) -> {
            // With an equal priority, the server refuses fabwatch's template.
            if (!name.equals(own)
                && template.path("priority").asLong() >= Templates.PRIORITY
                && names.stream().anyMatch(index -> claims(template, index))) {
              rivals.add(new Rival(name, own, template.has("data_stream")));
            }
          });
    }
    return rivals;
  }

  /** For each existing index that has any, the fields whose type is not fabwatch's. */
  public Map<String, List<String>> mistyped() throws IOException {
    Map<String, List<String>> found = new TreeMap<>();
    for (Topic kind : Indices.TOPICS) {
      JsonNode own = Templates.bundled(kind).path("mappings");
      new Templates(elastic, indices)
          .mappings(kind)
          .forEach((index, mapping) -> found.put(index, Mappings.conflicts(own, mapping)));
    }
    found.values().removeIf(List::isEmpty);
    return found;
  }

  private static boolean claims(JsonNode template, String index) {
    return template
        .path("index_patterns")
        .valueStream()
        .anyMatch(glob -> index.matches(Pattern.quote(glob.asText()).replace("*", "\\E.*\\Q")));
  }
}
