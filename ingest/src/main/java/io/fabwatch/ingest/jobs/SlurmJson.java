package io.fabwatch.ingest.jobs;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.JsonLimits;
import io.fabwatch.schemas.Undecodable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object of Slurm's JSON, whose versions spell "no value" in several ways. */
record SlurmJson(JsonNode node) {
  static final ObjectMapper FILES = mapper(JsonLimits.FILE);
  static final ObjectMapper RECORDS = mapper(JsonLimits.RECORD);

  /** Slurm's NO_VAL and INFINITE. */
  private static final Set<Long> NO_NUMBER = Set.of(0xFFFF_FFFEL, 0xFFFF_FFFFL);

  /** The text or number at a path such as {@code time/start}; null if it has no value. */
  @Nullable String find(String path) {
    JsonNode value = node.at("/" + path);
    if (value.has("set")) {
      if (!value.path("set").asBoolean() || value.path("infinite").asBoolean()) {
        return null;
      }
      value = value.path("number");
    }
    if (value.isContainerNode()) {
      throw new Undecodable("'" + path + "' is neither text nor a number");
    }
    boolean unset =
        value.isNull() || value.asText().isEmpty() || NO_NUMBER.contains(value.longValue());
    return unset ? null : value.asText();
  }

  /** A whole number, or 0 if it has no value. */
  long number(String path) {
    String text = find(path);
    if (text != null && !text.matches("\\d{1,18}")) {
      throw new Undecodable("'" + path + "' is '" + Texts.cut(text, 80) + "', not a whole number");
    }
    return text == null ? 0 : Long.parseLong(text);
  }

  /** Tells a record of another kind from a job that has no value for a field yet. */
  void require(String kind, String... paths) {
    for (String path : paths) {
      if (node.at("/" + path).isMissingNode()) {
        throw new Undecodable("this is not " + kind + ": it has no '" + path + "'");
      }
    }
  }

  /** The parser's complaint, without its account of its own settings. */
  static String describe(JsonProcessingException failure) {
    if (failure instanceof StreamConstraintsException limit) {
      return JsonLimits.describe(limit);
    }
    return "the JSON is not valid: "
        + Texts.cut(failure.getOriginalMessage().replaceFirst("(?s)(?:: | \\().*", ""), 120);
  }

  private static ObjectMapper mapper(StreamReadConstraints limits) {
    return new ObjectMapper(
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(limits)
            .build());
  }
}
