package io.fabwatch.schemas.avro;

import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.Serializer;

/** Kafka serdes over an {@link AvroCodec}. */
public final class AvroSerde {
  private AvroSerde() {}

  public static <T> Serde<T> of(AvroCodec codec, Class<T> type) {

    Serializer<T> serializer = (topic, value) -> value == null ? null : codec.write(topic, value);
    Deserializer<T> deserializer = (topic, bytes) -> bytes == null ? null : codec.read(bytes, type);
    return Serdes.serdeFrom(serializer, deserializer);
  }
}
