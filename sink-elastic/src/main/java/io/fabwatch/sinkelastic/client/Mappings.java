package io.fabwatch.sinkelastic.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;

/** Compares and joins index mappings. */
public final class Mappings {
  private static final String FIELDS = "properties";
  private static final String RULES = "dynamic_templates";

  private Mappings() {}

  /** {@code base} with the fields that only {@code other} has. Equal to it if there are none. */
  static ObjectNode union(JsonNode base, JsonNode other) {
    ObjectNode all = base.isObject() ? base.deepCopy() : ElasticClient.JSON.createObjectNode();
    other
        .path(FIELDS)
        .forEachEntry(
            (name, field) -> {
              JsonNode known = base.path(FIELDS).path(name);
              if (known.isMissingNode()) {
                all.withObjectProperty(FIELDS).set(name, field);
              } else if (type(known).equals("object")) {
                all.withObjectProperty(FIELDS).set(name, union(known, field));
              }
            });
    for (JsonNode rule : other.path(RULES)) {
      ArrayNode rules = all.withArrayProperty(RULES);
      String name = rule.fieldNames().next();
      if (rules.valueStream().noneMatch(known -> known.has(name))) {
        rules.add(rule);
      }
    }
    return all;
  }

  /** The paths of the fields that both have, with different types. */
  public static List<String> conflicts(JsonNode one, JsonNode other) {
    List<String> paths = new ArrayList<>();
    one.path(FIELDS)
        .forEachEntry(
            (name, field) -> {
              JsonNode twin = other.path(FIELDS).path(name);
              if (!twin.isMissingNode() && !type(twin).equals(type(field))) {
                paths.add(name);
              } else {
                conflicts(field, twin).forEach(inner -> paths.add(name + "." + inner));
              }
            });
    return paths;
  }

  private static String type(JsonNode field) {
    return field.path("type").asText("object");
  }
}
