package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.schemas.topic.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps an installation's index templates, and the mappings of its existing indices, up to this
 * release. Fields are only ever added, so instances of two releases cannot undo each other's work.
 */
public record Templates(ElasticClient elastic, Indices indices) {
  public static final int PRIORITY = 50;

  /** Raise it when a template changes other than by a new field. A higher one is left in place. */
  private static final int VERSION = 1;

  private static final Logger LOG = LoggerFactory.getLogger(Templates.class);

  /** The component template that holds a site's own settings for a kind of index. */
  public static String custom(String template) {
    return template + "@custom";
  }

  public void install() throws IOException {
    Map<String, JsonNode> installed = installed(indices.prefix() + "-*");
    // A component, because a template's own settings would override the site's.
    String defaults = indices.prefix() + "@defaults";
    createComponent(defaults, PublicJson.object().put("auto_expand_replicas", "0-1"));
    for (Topic kind : Indices.TOPICS) {
      String name = indices.live(kind);
      createComponent(custom(name), PublicJson.object());

      ObjectNode own = PublicJson.object().put("priority", PRIORITY).put("version", VERSION);
      indices.patterns(kind).forEach(own.putArray("index_patterns")::add);
      own.putArray("composed_of").add(defaults).add(custom(name));
      own.set("template", bundled(kind));
      elastic.call("PUT", "/_index_template/" + name, joined(own, installed.get(name)));

      for (Map.Entry<String, JsonNode> index : mappings(kind).entrySet()) {
        try {
          extend(index.getKey(), index.getValue(), kind);
        } catch (ElasticClient.Refusal e) {
          // An old month may be read-only for good, and must not hold up the others.
          LOG.warn("{} lacks this release's fields: {}", index.getKey(), e.getMessage());
        }
      }
    }
  }

  /** Gives an index, or the one behind an alias, the fields of its kind that it lacks. */
  void extend(String index, Topic kind) throws IOException {
    for (Map.Entry<String, JsonNode> each : mappings(index).entrySet()) {
      extend(each.getKey(), each.getValue(), kind);
    }
  }

  /** The server's index templates that a wildcard matches, by name. */
  public Map<String, JsonNode> installed(String names) throws IOException {
    Map<String, JsonNode> templates = new HashMap<>();
    try {
      for (JsonNode each :
          elastic.call("GET", "/_index_template/" + names, null).path("index_templates")) {
        templates.put(each.path("name").asText(), each.path("index_template"));
      }
    } catch (ElasticClient.Refusal e) {
      if (e.status() != 404) {
        throw e;
      }
    }
    return templates;
  }

  /** The mappings of a kind's existing indices, by their names. */
  public Map<String, JsonNode> mappings(Topic kind) throws IOException {
    Map<String, JsonNode> found = mappings(String.join(",", indices.patterns(kind)));
    found.keySet().removeIf(index -> !indices.owns(kind, index));
    return found;
  }

  public static JsonNode bundled(Topic kind) throws IOException {
    try (InputStream in =
        Templates.class.getResourceAsStream("/templates/" + Words.of(kind) + ".json")) {
      return ElasticClient.JSON.readTree(in);
    }
  }

  private Map<String, JsonNode> mappings(String names) throws IOException {
    Map<String, JsonNode> found = new HashMap<>();
    elastic
        .call("GET", "/" + names + "/_mapping?ignore_unavailable=true", null)
        .forEachEntry((index, about) -> found.put(index, about.path("mappings")));
    return found;
  }

  private void extend(String index, JsonNode mapping, Topic kind) throws IOException {
    JsonNode wider = Mappings.union(mapping, bundled(kind).path("mappings"));
    if (!wider.equals(mapping)) {
      elastic.call("PUT", "/" + index + "/_mapping", wider);
      LOG.info("added this release's fields to {}", index);
    }
  }

  /** The later of two templates, with the fields of both. */
  private static JsonNode joined(JsonNode own, @Nullable JsonNode installed) {
    if (installed == null) {
      return own;
    }
    boolean outdated = installed.path("version").asInt() > VERSION;
    ObjectNode later = (outdated ? installed : own).deepCopy();
    // A newer server reports these, and refuses to be told them.
    later.remove(List.of("created_date_millis", "modified_date_millis"));
    later
        .withObjectProperty("template")
        .set(
            "mappings",
            Mappings.union(
                later.at("/template/mappings"),
                (outdated ? own : installed).at("/template/mappings")));
    return later;
  }

  /** Leaves an existing one as it is. */
  private void createComponent(String name, JsonNode settings) throws IOException {
    ObjectNode component = PublicJson.object();
    component.putObject("template").set("settings", settings);
    String path = "/_component_template/" + name;
    try {
      elastic.call("PUT", path + "?create=true", component);
    } catch (ElasticClient.Refusal e) {
      if (e.status() != 400 || !String.valueOf(e.getMessage()).contains("already exists")) {
        throw e;
      }
    }
  }
}
