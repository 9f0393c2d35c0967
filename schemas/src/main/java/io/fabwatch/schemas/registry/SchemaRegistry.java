package io.fabwatch.schemas.registry;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.fabwatch.schemas.Undecodable;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;

/** A caching client of Confluent's REST API. Safe for many threads. */
public final class SchemaRegistry {
  /** Asking again for each record with a bad id would let one producer stall the stream. */
  private static final Duration REMEMBER_UNKNOWN = Duration.ofSeconds(30);

  private static final int UNKNOWN_LIMIT = 10_000;

  private record Version(String subject, Schema schema) {}

  private final RegistryApi api;
  private final boolean autoRegister;
  private final Map<Version, Integer> ids = new ConcurrentHashMap<>();
  private final Map<SchemaId, Schema> schemas = new ConcurrentHashMap<>();
  private final Map<SchemaId, Long> unknownSince = new ConcurrentHashMap<>();

  public SchemaRegistry(RegistrySettings settings) {
    api = new RegistryApi(settings);
    autoRegister = settings.autoRegister();
  }

  /** The id of a schema under a subject. Registers it if it is new and that is allowed. */
  public int idOf(String subject, Schema schema) {
    return ids.computeIfAbsent(
        new Version(subject, schema),
        version -> {
          int id = lookUp(subject, schema).orElseGet(() -> register(subject, schema));
          schemas.put(new SchemaId.Serial(id, subject), schema);
          return id;
        });
  }

  /** The schema with an id. Throws {@link Undecodable} if the registry has no such Avro schema. */
  public Schema schemaOf(SchemaId id) {
    return schemas.computeIfAbsent(id, this::fetch);
  }

  /** Whether the subject's compatibility rule would admit the schema as its next version. */
  public boolean isCompatible(String subject, Schema schema) {
    RegistryApi.Answer answer =
        api.post("/compatibility" + path(subject) + "/versions/latest", schema);
    return answer.notFound()
        || accepted(answer, "check " + subject).path("is_compatible").asBoolean();
  }

  /** The id of a schema under a subject, if it is registered there. */
  public OptionalInt lookUp(String subject, Schema schema) {
    RegistryApi.Answer answer = api.post(path(subject), schema);
    return answer.notFound()
        ? OptionalInt.empty()
        : OptionalInt.of(accepted(answer, "look up " + subject).path("id").asInt());
  }

  private int register(String subject, Schema schema) {
    if (!autoRegister) {
      throw new RegistryException(
          "the registry has no "
              + schema.getFullName()
              + " of this version under "
              + subject
              + ", and auto.register.schemas is false; run 'fabwatch schemas register' as a user who may");
    }
    if (!isCompatible(subject, schema)) {
      throw new RegistryException(
          schema.getFullName() + " is not compatible with the latest schema under " + subject);
    }
    return accepted(api.post(path(subject) + "/versions", schema), "register " + subject)
        .path("id")
        .asInt();
  }

  private Schema fetch(SchemaId id) {
    Long since = unknownSince.get(id);
    if (since != null && System.nanoTime() - since < REMEMBER_UNKNOWN.toNanos()) {
      throw unknown(id);
    }
    RegistryApi.Answer answer = requestSchema(id);
    if (answer.notFound()) {
      if (unknownSince.size() >= UNKNOWN_LIMIT) {
        unknownSince.clear();
      }
      unknownSince.put(id, System.nanoTime());
      throw unknown(id);
    }
    // Registries admit defaults and names that Avro's parser would not, and reading needs neither.
    Schema.Parser lenient =
        new Schema.Parser(NameValidator.NO_VALIDATION).setValidateDefaults(false);
    return parse(id, accepted(answer, "fetch schema " + id), lenient, new HashSet<>());
  }

  private RegistryApi.Answer requestSchema(SchemaId id) {
    if (!(id instanceof SchemaId.Serial serial)) {
      return api.get("/schemas/guids/" + id);
    }
    if (serial.subject() != null) {
      RegistryApi.Answer answer =
          api.get("/schemas/ids/" + id + "?subject=" + escaped(serial.subject()));
      if (!answer.notFound()) {
        return answer;
      }
    }
    // A producer need not name its subjects after its topics.
    return api.get("/schemas/ids/" + id);
  }

  /** A subject such as {@code :.east:logs-value} lends its context to those that it refers to. */
  private static String inContextOf(String referrer, String subject) {
    return referrer.startsWith(":.") && !subject.startsWith(":.")
        ? referrer.substring(0, referrer.indexOf(':', 1) + 1) + subject
        : subject;
  }

  /** A schema can take named types from other subjects, which must be parsed first. */
  private Schema parse(SchemaId id, JsonNode body, Schema.Parser parser, Set<String> seen) {
    for (JsonNode reference : body.path("references")) {
      String place =
          path(inContextOf(body.path("subject").asText(), reference.path("subject").asText()))
              + "/versions/"
              + reference.path("version").asInt();
      if (seen.add(place)) {
        RegistryApi.Answer answer = api.get(place + "?deleted=true");
        if (answer.notFound()) {
          throw new Undecodable(
              "schema " + id + " refers to " + place + ", which the registry lacks");
        }
        parse(id, accepted(answer, "fetch " + place), parser, seen);
      }
    }
    try {
      return parser.parse(body.path("schema").asText());
    } catch (RuntimeException e) {
      throw new Undecodable(
          "schema " + id + " (" + body.path("schemaType").asText("AVRO") + ") is not valid Avro");
    }
  }

  private static Undecodable unknown(SchemaId id) {
    return new Undecodable("the registry has no schema with id " + id);
  }

  private static JsonNode accepted(RegistryApi.Answer answer, String task) {
    if (!answer.ok()) {
      throw new RegistryException(
          "the schema registry would not " + task + ": " + answer.message());
    }
    return answer.body();
  }

  private static String path(String subject) {
    return "/subjects/" + escaped(subject);
  }

  private static String escaped(String subject) {
    return URLEncoder.encode(subject, UTF_8).replace("+", "%20");
  }
}
