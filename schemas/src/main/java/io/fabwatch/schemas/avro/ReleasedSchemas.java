package io.fabwatch.schemas.avro;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.jspecify.annotations.Nullable;

/**
 * The schemas of every version so far, by which stored single-object data stays readable. Version N
 * of a namespace is the union in {@code avro/NAMESPACE/released/N.avsc}.
 */
final class ReleasedSchemas {
  private final List<String> namespaces;
  private @Nullable Map<Long, Schema> byFingerprint;

  ReleasedSchemas(List<String> namespaces) {
    this.namespaces = namespaces;
  }

  ReleasedSchemas with(String namespace) {
    return new ReleasedSchemas(Stream.concat(namespaces.stream(), Stream.of(namespace)).toList());
  }

  /** Reads the files on first use, since most processes never meet old data. */
  synchronized Optional<Schema> find(long fingerprint) {
    if (byFingerprint == null) {
      byFingerprint = new HashMap<>();
      for (String namespace : namespaces) {
        for (Schema schema : read(namespace)) {
          byFingerprint.put(SchemaNormalization.parsingFingerprint64(schema), schema);
        }
      }
    }
    return Optional.ofNullable(byFingerprint.get(fingerprint));
  }

  private static List<Schema> read(String namespace) {
    List<Schema> schemas = new ArrayList<>();
    for (int version = 1; ; version++) {
      try (InputStream in = AvroSchemas.open(namespace, "released/" + version)) {
        if (in == null) {
          return schemas;
        }
        schemas.addAll(new Schema.Parser().parse(in).getTypes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
