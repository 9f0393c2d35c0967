package io.fabwatch.console.web;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.ActionJson;
import io.fabwatch.schemas.json.PublicJson;
import io.fabwatch.sinkelastic.client.PageCursor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.function.Function;

/** Views as JSON: names in snake case, and the domain's records in their public JSON. */
public final class ApiJson {
  private static final ObjectMapper MAPPER =
      new ObjectMapper()
          .setPropertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .registerModule(
              new SimpleModule()
                  .addSerializer(Incident.class, new IncidentWithTrail())
                  .addSerializer(Action.class, as(ActionJson::of))
                  .addSerializer(Repair.class, as(ActionJson::of))
                  .addSerializer(Maintenance.class, as(PublicJson::of))
                  .addSerializer(Instant.class, as(Instant::toString))
                  .addSerializer(Word.class, ApiJson.<Word>as(word -> Words.of(word)))
                  .addSerializer(PageCursor.class, as(PageCursor::toString))
                  .addSerializer(
                      Enum.class, ApiJson.<Object>as(constant -> Words.of((Enum<?>) constant))));

  private ApiJson() {}

  public static JsonNode of(Object view) {
    return of(view, Trails.NONE);
  }

  /** Each incident in the view gains what its trail says. */
  static JsonNode of(Object view, Trails trails) {
    try (TokenBuffer tokens = new TokenBuffer(MAPPER, false)) {
      MAPPER.writer().withAttribute(Trails.class, trails).writeValue(tokens, view);
      return MAPPER.readTree(tokens.asParser());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a field that holds a repair which did not hold. */
  static final class FailedRepair extends JsonSerializer<Repair> {
    @Override
    public void serialize(Repair repair, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      provider.defaultSerializeValue(ActionJson.failed(repair), out);
    }
  }

  private static final class IncidentWithTrail extends JsonSerializer<Incident> {
    @Override
    public void serialize(Incident incident, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      Trails trails = (Trails) provider.getAttribute(Trails.class);
      provider.defaultSerializeValue(ActionJson.of(incident, trails.of(incident)), out);
    }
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
