package io.fabwatch.schemas.avro;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.schemas.Undecodable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.avro.Schema;
import org.apache.avro.SchemaNormalization;
import org.apache.avro.io.BinaryDecoder;
import org.apache.avro.io.BinaryEncoder;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.io.EncoderFactory;
import org.apache.avro.io.ResolvingDecoder;

/** A record type with its schema: writes and reads the Avro body, whatever header precedes it. */
public final class RecordSchema<T> {
  private static final ThreadLocal<BinaryEncoder> ENCODER = new ThreadLocal<>();

  private final Class<T> type;
  private final Schema schema;
  private final long fingerprint;
  private final RecordMapping mapping;

  private final Map<Schema, AvroMapping.Reader> readers = new ConcurrentHashMap<>();

  RecordSchema(Class<T> type, Schema schema) {
    this.type = type;
    this.schema = schema;
    fingerprint = SchemaNormalization.parsingFingerprint64(schema);
    mapping = new RecordMapping(type, schema, false);
  }

  public Class<T> type() {
    return type;
  }

  public Schema schema() {
    return schema;
  }

  public long fingerprint() {
    return fingerprint;
  }

  byte[] write(byte[] header, Object value) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(header.length);
    out.writeBytes(header);
    BinaryEncoder encoder = EncoderFactory.get().binaryEncoder(out, ENCODER.get());
    ENCODER.set(encoder);
    try {
      mapping.write(value, encoder);
      encoder.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  T read(Schema writtenWith, ByteBuffer body) {
    return type.cast(
        decode(readers.computeIfAbsent(writtenWith, this::readerOf), body, schema.getName()));
  }

  private AvroMapping.Reader readerOf(Schema writtenWith) {
    if (SchemaNormalization.parsingFingerprint64(writtenWith) == fingerprint) {
      return mapping::read;
    }
    // A resolver is costly to make. One that fails is left halfway through its grammar, and
    // dropped.
    Queue<ResolvingDecoder> idle = new ConcurrentLinkedQueue<>();
    return in -> {
      ResolvingDecoder resolver = idle.poll();
      if (resolver == null) {
        resolver =
            DecoderFactory.get()
                .resolvingDecoder(Schema.applyAliases(writtenWith, schema), schema, null);
      }

      resolver.configure(in);
      Object value = mapping.read(resolver);
      resolver.drain();
      idle.add(resolver);
      return value;
    };
  }

  static Object decode(AvroMapping.Reader reader, ByteBuffer body, String expected) {
    BinaryDecoder decoder =
        DecoderFactory.get()
            .binaryDecoder(
                body.array(), body.arrayOffset() + body.position(), body.remaining(), null);
    try {
      Object value = reader.read(decoder);
      if (!decoder.isEnd()) {
        throw new IOException("bytes are left over");
      }
      return value;
    } catch (Undecodable e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new Undecodable(
          "not an Avro "
              + expected
              + ": "
              + requireNonNullElse(e.getMessage(), "the data ends too early"));
    }
  }
}
