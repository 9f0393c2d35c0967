package io.fabwatch.schemas.avro;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.backfill.BackfillDocument;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.Heartbeat;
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
public final class Forms {
  /** The record type that holds a schema's data. A schema keeps its name for good. */
  public record Binding(String name, Class<?> type) {}

  /** The records on the public topics. */
  public static final Forms PUBLIC =
      new Forms(List.of(), new Released(List.of()))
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
              schema("Maintenance", Maintenance.class),
              schema("Page", Page.class),
              schema("Finished", BackfillDocument.class));

  private final List<AvroForm<?>> forms;
  private final Map<Class<?>, AvroForm<?>> byType = new HashMap<>();
  private final Map<Long, AvroForm<?>> byFingerprint = new HashMap<>();

  private final Released released;

  private Forms(List<AvroForm<?>> forms, Released released) {
    this.released = released;
    this.forms = List.copyOf(forms);
    for (AvroForm<?> form : forms) {
      byType.put(form.type(), form);
      byFingerprint.put(form.fingerprint(), form);
    }
  }

  public static Binding schema(String name, Class<?> type) {
    return new Binding(name, type);
  }

  /** These forms and more. A type must come after the types that it holds. */
  public Forms with(String namespace, Binding... bindings) {
    List<AvroForm<?>> all = new ArrayList<>(forms);
    Schema.Parser parser =
        new Schema.Parser().addTypes(forms.stream().<Schema>map(AvroForm::schema).toList());
    for (Binding binding : bindings) {
      try (InputStream in = open(namespace, binding.name())) {
        all.add(new AvroForm<>(binding.type(), parser.parse(requireNonNull(in, binding::name))));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return new Forms(all, released.with(namespace));
  }

  static @Nullable InputStream open(String namespace, String name) {
    return Forms.class.getResourceAsStream(
        "/avro/" + namespace.replace('.', '/') + "/" + name + ".avsc");
  }

  public List<AvroForm<?>> all() {
    return forms;
  }

  public AvroForm<?> of(Class<?> type) {
    return requireNonNull(byType.get(type), type::getName);
  }

  /** The form that reads single-object data with this fingerprint. */
  AvroForm<?> of(long fingerprint) {
    AvroForm<?> current = byFingerprint.get(fingerprint);
    if (current != null) {
      return current;
    }
    String name = writerOf(fingerprint).getFullName();
    return forms.stream()
        .filter(form -> form.schema().getFullName().equals(name))
        .findFirst()
        .orElseThrow(() -> new Undecodable("Avro of the retired type " + name));
  }

  /** The schema, current or released earlier, that has this fingerprint. */
  Schema writerOf(long fingerprint) {
    AvroForm<?> current = byFingerprint.get(fingerprint);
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
