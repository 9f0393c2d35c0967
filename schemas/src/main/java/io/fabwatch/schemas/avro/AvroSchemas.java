package io.fabwatch.schemas.avro;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.action.Action;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.maintenance.Maintenance;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/**
 * A set of record types with their schemas, which are the files {@code avro/NAMESPACE/NAME.avsc}.
 * Immutable.
 */
public final class AvroSchemas {
  /** The record type that holds a schema's data. A schema keeps its name for good. */
  public record Binding(String name, Class<?> type) {}

  /** The records on the public topics. */
  public static final AvroSchemas PUBLIC =
      new AvroSchemas(List.of(), new ReleasedSchemas(List.of()))
          .with(
              "fabwatch",
              schema("LogLine", LogLine.class),
              schema("Subject", Subject.class),
              schema("Event", Event.class),
              schema("Evidence", Verdict.Evidence.class),
              schema("Verdict", Verdict.class),
              schema("SignatureCount", Incident.SignatureCount.class),
              schema("Incident", Incident.class),
              schema("Rollup", Rollup.class),
              schema("Nic", Nic.class),
              schema("Job", Job.class),
              schema("Header", DeadLetter.Header.class),
              schema("DeadLetter", DeadLetter.class),
              schema("Heartbeat", Heartbeat.class),
              schema("DeliveryStatus", DeliveryStatus.class),
              schema("Maintenance", Maintenance.class),
              schema("Action", Action.class),
              schema("Repair", Repair.class),
              schema("Page", Page.class),
              schema("HookRun", HookRun.class),
              schema("Finished", BackfillDocument.class));

  private final List<RecordSchema<?>> schemas;
  private final Map<Class<?>, RecordSchema<?>> byType = new HashMap<>();
  private final Map<Long, RecordSchema<?>> byFingerprint = new HashMap<>();

  private final ReleasedSchemas released;

  private AvroSchemas(List<RecordSchema<?>> schemas, ReleasedSchemas released) {
    this.released = released;
    this.schemas = List.copyOf(schemas);
    for (RecordSchema<?> recordSchema : schemas) {
      byType.put(recordSchema.type(), recordSchema);
      byFingerprint.put(recordSchema.fingerprint(), recordSchema);
    }
  }

  public static Binding schema(String name, Class<?> type) {
    return new Binding(name, type);
  }

  /** These schemas and more. A type must come after the types that it holds. */
  public AvroSchemas with(String namespace, Binding... bindings) {
    List<RecordSchema<?>> all = new ArrayList<>(schemas);
    Schema.Parser parser =
        new Schema.Parser().addTypes(schemas.stream().<Schema>map(RecordSchema::schema).toList());
    for (Binding binding : bindings) {
      try (InputStream in = open(namespace, binding.name())) {
        all.add(
            new RecordSchema<>(binding.type(), parser.parse(requireNonNull(in, binding::name))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new AvroSchemas(all, released.with(namespace));
  }

  static @Nullable InputStream open(String namespace, String name) {
    return AvroSchemas.class.getResourceAsStream(
        "/avro/" + namespace.replace('.', '/') + "/" + name + ".avsc");
  }

  public List<RecordSchema<?>> all() {
    return schemas;
  }

  public RecordSchema<?> of(Class<?> type) {
    return requireNonNull(byType.get(type), type::getName);
  }

  /** The record schema that reads single-object data with this fingerprint. */
  RecordSchema<?> of(long fingerprint) {
    RecordSchema<?> current = byFingerprint.get(fingerprint);
    if (current != null) {
      return current;
    }
    String name = writerOf(fingerprint).getFullName();
    return schemas.stream()
        .filter(recordSchema -> recordSchema.schema().getFullName().equals(name))
        .findFirst()
        .orElseThrow(() -> new Undecodable("Avro of the retired type " + name));
  }

  /** The schema, current or released earlier, that has this fingerprint. */
  Schema writerOf(long fingerprint) {
    RecordSchema<?> current = byFingerprint.get(fingerprint);
    return current != null
        ? current.schema()
        : released
            .find(fingerprint)
            .orElseThrow(
                () ->
                    new Undecodable(
                        String.format(
                            "Avro with an unknown schema (fingerprint %016x), perhaps a newer fabwatch's",
                            fingerprint)));
  }
}
