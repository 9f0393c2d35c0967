package io.fabwatch.streams.state;

import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.avro.Schema;

/**
 * The words that each version can write in a field, which Avro sees only as strings. They are kept
 * in {@code N.words}, beside that version's schemas.
 *
 * @param shared whether an older release may read these records, which state never allows
 */
record WordHistory(Path folder, Map<String, Field> current, boolean shared) {
  /** A field is open if its readers keep a word that they do not know. */
  record Field(List<String> words, boolean open) {}

  /** The fields that hold words, named as {@code Verdict.kind}. */
  static Map<String, Field> fields(AvroSchemas schemas, String namespace) {
    var found = new TreeMap<String, Field>();
    schemas.all().forEach(form -> collect(form.type(), form.schema(), "", found));
    var own = new TreeMap<String, Field>();
    found.forEach(
        (name, field) -> {
          var local = name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
          if (name.equals(namespace + "." + local)) {
            own.put(local, field);
          }
        });
    return own;
  }

  void write(int version) throws IOException {
    Files.write(
        folder.resolve(version + ".words"),
        current.entrySet().stream()
            .map(field -> field.getKey() + " " + String.join(" ", field.getValue().words()))
            .toList());
  }

  List<String> faults() throws IOException {
    var faults = new ArrayList<String>();
    Map<String, List<String>> latest = Map.of();
    int version = 1;
    for (; Files.exists(folder.resolve(version + ".avsc")); version++) {
      if (Files.exists(folder.resolve(version + ".words"))) {
        latest = read(version);
        for (var old : latest.entrySet()) {
          compare(old.getKey(), old.getValue(), version, faults);
        }
      }
    }
    var unrecorded = new TreeMap<String, List<String>>();
    for (var field : current.entrySet()) {
      unrecorded.put(
          field.getKey(),
          without(field.getValue().words(), latest.getOrDefault(field.getKey(), List.of())));
    }
    unrecorded.values().removeIf(List::isEmpty);
    if (faults.isEmpty() && !unrecorded.isEmpty()) {
      faults.add(
          "These words are not recorded: %s. Run this, and commit the files that it writes: %s"
              .formatted(unrecorded, SchemaHistory.command(folder, version)));
    }
    return faults;
  }

  private void compare(String name, List<String> old, int version, List<String> faults) {
    var now = current.getOrDefault(name, new Field(List.of(), true));
    var lost = without(old, now.words());
    if (!lost.isEmpty()) {
      faults.add(
          "Stored data of version %d can hold %s in %s, so they cannot be removed or renamed."
              .formatted(version, lost, name));
    }
    var gained = without(now.words(), old);
    if (shared && !now.open() && !gained.isEmpty()) {
      faults.add(
          "Readers of version %d would reject %s in %s. Add a field instead, or make the enum a Word."
              .formatted(version, gained, name));
    }
  }

  private Map<String, List<String>> read(int version) throws IOException {
    var fields = new TreeMap<String, List<String>>();
    for (var line : Files.readAllLines(folder.resolve(version + ".words"))) {
      var words = List.of(line.split(" ", -1));
      fields.put(words.get(0), words.subList(1, words.size()));
    }
    return fields;
  }

  private static List<String> without(List<String> words, Collection<String> others) {
    return words.stream().filter(word -> !others.contains(word)).toList();
  }

  private static void collect(Type type, Schema schema, String name, Map<String, Field> found) {
    switch (schema.getType()) {
      case RECORD -> {
        var components = ((Class<?>) type).getRecordComponents();
        for (var field : schema.getFields()) {
          collect(
              components[field.pos()].getGenericType(),
              field.schema(),
              schema.getFullName() + "." + field.name(),
              found);
        }
      }
      case UNION -> collect(type, schema.getTypes().get(1), name, found);
      case ARRAY -> collect(argument(type, 0), schema.getElementType(), name, found);
      case MAP -> collect(argument(type, 1), schema.getValueType(), name, found);
      case STRING -> {
        if (!type.equals(String.class)) {
          var words = (Class<?>) type;
          found.put(name, new Field(Words.all(words), Word.class.isAssignableFrom(words)));
        }
      }
      default -> {}
    }
  }

  private static Type argument(Type type, int index) {
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }
}
