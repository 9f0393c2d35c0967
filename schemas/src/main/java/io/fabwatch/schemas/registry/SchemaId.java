package io.fabwatch.schemas.registry;

import io.fabwatch.schemas.Undecodable;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How a record names its schema in a registry. */
public sealed interface SchemaId {
  /** The header in which Confluent's serializers can put it, in place of the value's prefix. */
  String HEADER = "__value_schema_id";

  /** Each of a registry's contexts counts by itself, and the subject tells which one is meant. */
  record Serial(int id, @Nullable String subject) implements SchemaId {
    @Override
    public String toString() {
      return Integer.toString(id);
    }
  }

  /** The same in every context. */
  record Guid(UUID guid) implements SchemaId {
    @Override
    public String toString() {
      return guid.toString();
    }
  }

  /** Reads a byte 0 and an id, or a byte 1 and a GUID. */
  static SchemaId read(byte[] bytes, @Nullable String subject) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    if (bytes.length > Integer.BYTES && bytes[0] == 0) {
      return new Serial(in.getInt(1), subject);
    }
    if (bytes.length > 2 * Long.BYTES && bytes[0] == 1) {
      return new Guid(new UUID(in.getLong(1), in.getLong(1 + Long.BYTES)));
    }
    throw new Undecodable("the header " + HEADER + " holds neither a schema id nor a GUID");
  }
}
