package io.fabwatch.console.web;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.PageCursor;
import java.io.IOException;
import java.time.Instant;
import java.util.function.Function;

/** Views as JSON: names in snake case, and the domain's records in their public JSON. */
final class ApiJson {
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .registerModule(
              new SimpleModule()
                  .addSerializer(Incident.class, as(PublicJson::of))
                  .addSerializer(Maintenance.class, as(PublicJson::of))
                  .addSerializer(Instant.class, as(Instant::toString))
                  .addSerializer(Word.class, ApiJson.<Word>as(word -> Words.of(word)))
                  .addSerializer(PageCursor.class, as(PageCursor::toString))
                  .addSerializer(
                      Enum.class, ApiJson.<Object>as(constant -> Words.of((Enum<?>) constant))));

  private ApiJson() {}

  static JsonNode of(Object view) {
    return MAPPER.valueToTree(view);
  }

  private static <T> JsonSerializer<T> as(Function<T, Object> toJson) {
    return new JsonSerializer<>() {
      @Override
      public void serialize(T value, JsonGenerator out, SerializerProvider provider)
          throws IOException {
        provider.defaultSerializeValue(toJson.apply(value), out);
      }
    };
  }
}
