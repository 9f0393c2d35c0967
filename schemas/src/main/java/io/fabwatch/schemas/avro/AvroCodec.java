package io.fabwatch.schemas.avro;

import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.registry.SchemaId;
import io.fabwatch.schemas.registry.SchemaRegistry;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/**
 * Encodes and decodes the values of Kafka records as Avro. Writes Confluent's format when it has a
 * registry and Avro's single-object encoding when it has none, and reads both.
 */
public final class AvroCodec {
  private static final byte CONFLUENT = 0;
  private static final int CONFLUENT_HEADER = 5;
  private static final short SINGLE_OBJECT = (short) 0xC301;
  private static final int SINGLE_OBJECT_HEADER = 10;

  private record Framed(Schema schema, ByteBuffer body) {}

  private final AvroSchemas schemas;
  private final @Nullable SchemaRegistry registry;
  private final @Nullable String topic;
  private final byte @Nullable [] idHeader;

  public AvroCodec(AvroSchemas schemas, @Nullable SchemaRegistry registry) {
    this(schemas, registry, null, null);
  }

  private AvroCodec(
      AvroSchemas schemas,
      @Nullable SchemaRegistry registry,
      @Nullable String topic,
      byte @Nullable [] idHeader) {
    this.schemas = schemas;
    this.registry = registry;
    this.topic = topic;
    this.idHeader = idHeader;
  }

  /** The codec for one record's value, whose topic and headers help to name its schema. */
  public AvroCodec forRecord(String topic, Headers headers) {
    return forSchemaId(topic, schemaIdIn(headers));
  }

  public AvroCodec forSchemaId(String topic, byte @Nullable [] schemaId) {
    return new AvroCodec(schemas, registry, topic, schemaId);
  }

  public static byte @Nullable [] schemaIdIn(Headers headers) {
    Header id = headers.lastHeader(SchemaId.HEADER);
    return id == null ? null : id.value();
  }

  public boolean recognises(byte[] bytes) {
    // Confluent's JSON serializer writes the same header as its Avro one.
    return idHeader == null ? hasPrefix(bytes) : bytes.length == 0 || bytes[0] != '{';
  }

  /** Schema ids start at 1, so five zero bytes are a hole in a log file, not a header. */
  private static boolean hasPrefix(byte[] bytes) {
    return isSingleObject(bytes)
        || (bytes.length >= CONFLUENT_HEADER
            && bytes[0] == CONFLUENT
            && ByteBuffer.wrap(bytes).getInt(1) != 0);
  }

  private static boolean isSingleObject(byte[] bytes) {
    return bytes.length >= SINGLE_OBJECT_HEADER
        && ByteBuffer.wrap(bytes).getShort() == SINGLE_OBJECT;
  }

  public byte[] write(String topic, Object value) {
    RecordSchema<?> recordSchema = schemas.of(value.getClass());
    return recordSchema.write(header(topic, recordSchema), value);
  }

  /** Settles a topic's schema with the registry now, so that a refusal comes before any data. */
  public void prepare(String topic, Class<?> type) {
    if (registry != null) {
      registry.idOf(subject(topic), schemas.of(type).schema());
    }
  }

  public static String subject(String topic) {
    return topic + "-value";
  }

  /**
   * Reads data of any compatible schema. Throws {@link Undecodable} if it is not a {@code type}.
   */
  public <T> T read(byte[] bytes, Class<T> type) {
    Framed framed = unframe(bytes);
    return type.cast(schemas.of(type).read(framed.schema(), framed.body()));
  }

  public <T> T read(ConsumerRecord<?, byte[]> record, Class<T> type) {
    return forRecord(record.topic(), record.headers()).read(record.value(), type);
  }

  /** Reads single-object data as whichever type wrote it. */
  public Object readAny(byte[] bytes) {
    Framed framed = unframe(bytes);
    return schemas.of(fingerprint(bytes)).read(framed.schema(), framed.body());
  }

  public boolean holds(byte[] bytes, Class<?> type) {
    return unframe(bytes).schema().getFullName().equals(schemas.of(type).schema().getFullName());
  }

  /** Data of a foreign schema as plain JSON, without the wrappers of Avro's own JSON encoding. */
  public String readAsJson(byte[] bytes) {
    Framed framed = unframe(bytes);
    return GenericData.get()
        .toString(
            RecordSchema.decode(
                in -> new GenericDatumReader<>(framed.schema()).read(null, in),
                framed.body(),
                framed.schema().getName()));
  }

  private byte[] header(String topic, RecordSchema<?> recordSchema) {
    if (registry != null) {
      return ByteBuffer.allocate(CONFLUENT_HEADER)
          .put(CONFLUENT)
          .putInt(registry.idOf(subject(topic), recordSchema.schema()))
          .array();
    }
    return ByteBuffer.allocate(SINGLE_OBJECT_HEADER)
        .putShort(SINGLE_OBJECT)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putLong(recordSchema.fingerprint())
        .array();
  }

  private Framed unframe(byte[] bytes) {
    if (!recognises(bytes)) {
      throw new Undecodable(
          "not Avro: it has neither Confluent's header nor the single-object one");
    }
    ByteBuffer body = ByteBuffer.wrap(bytes);
    if (idHeader == null && isSingleObject(bytes)) {
      return new Framed(schemas.writerOf(fingerprint(bytes)), body.position(SINGLE_OBJECT_HEADER));
    }
    SchemaId id =
        SchemaId.read(idHeader == null ? bytes : idHeader, topic == null ? null : subject(topic));
    if (registry == null) {
      throw new Undecodable("Avro with schema id " + id + ", but schema.registry.url is not set");
    }
    return new Framed(
        registry.schemaOf(id), body.position(idHeader == null ? CONFLUENT_HEADER : 0));
  }

  private static long fingerprint(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong(2);
  }
}
