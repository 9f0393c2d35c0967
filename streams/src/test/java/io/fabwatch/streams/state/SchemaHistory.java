package io.fabwatch.streams.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaNormalization;

/** The released versions of a namespace's schemas, as files in a module's source. */
record SchemaHistory(Path folder, List<Schema> current) {
  private static final String RUN =
      "mvn -pl streams -am test -Dtest=SchemaHistoryTest -Dsurefire.failIfNoSpecifiedTests=false";

  /** Each namespace numbers its own versions, so each has its own property to ask for one. */
  static String property(Path folder) {
    return "schemas." + folder.getParent().getFileName();
  }

  static String command(Path folder, int version) {
    return RUN + " -D" + property(folder) + "=" + version;
  }

  /** One field a line, so that a comparison of two versions shows which changed. */
  void write(int version) throws IOException {
    Files.writeString(
        Files.createDirectories(folder).resolve(version + ".avsc"),
        Schema.createUnion(current)
                .toString()
                .replaceAll("(\\{\"type\":\"record\"|\\{\"name\")", "\n$1")
            + "\n");
  }

  /** What must be done before the current schemas can be released. */
  List<String> faults() throws IOException {
    var faults = new ArrayList<String>();
    var unrecorded = new ArrayList<>(current);
    int version = 1;
    for (; Files.exists(folder.resolve(version + ".avsc")); version++) {
      for (var old :
          new Schema.Parser().parse(folder.resolve(version + ".avsc").toFile()).getTypes()) {
        unrecorded.removeIf(schema -> fingerprint(schema) == fingerprint(old));
        compare(old, version).ifPresent(faults::add);
      }
    }
    if (faults.isEmpty() && !unrecorded.isEmpty()) {
      faults.add(
          "No copy is kept of these changed schemas, so a later version could not read their data: "
              + unrecorded.stream().map(Schema::getName).toList()
              + ". Run this, and commit the files that it writes: "
              + command(folder, version));
    }
    return faults;
  }

  private Optional<String> compare(Schema old, int version) {
    var then = "version " + version + " of " + old.getFullName();
    var now =
        current.stream().filter(schema -> schema.getFullName().equals(old.getFullName())).findAny();
    if (now.isEmpty()) {
      return Optional.of(
          "Stored data can hold " + then + ", so that type cannot be removed or renamed.");
    }
    return obstacle(now.get(), old)
        .map(
            why ->
                "This code cannot read "
                    + then
                    + why
                    + ". Give a new field a default, and change no field's name or type.")
        .or(
            () ->
                obstacle(old, now.get())
                    .map(
                        why ->
                            "Readers of "
                                + then
                                + " cannot read this code's data"
                                + why
                                + ". Remove only fields that have a default, and change no field's type."));
  }

  private static Optional<String> obstacle(Schema reader, Schema writer) {
    return SchemaCompatibility.checkReaderWriterCompatibility(reader, writer)
        .getResult()
        .getIncompatibilities()
        .stream()
        .findFirst()
        .map(fault -> " (" + fault.getMessage() + ", at " + fault.getLocation() + ")");
  }

  private static long fingerprint(Schema schema) {
    return SchemaNormalization.parsingFingerprint64(schema);
  }
}
