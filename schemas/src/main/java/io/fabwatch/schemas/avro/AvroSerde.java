package io.fabwatch.schemas.avro;

import java.util.function.Function;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.common.serialization.Serializer;

/** Kafka serdes over an {@link AvroCodec}. */
public final class AvroSerde {
  private AvroSerde() {}

  public static <T> Serde<T> of(AvroCodec codec, Class<T> type) {
    return serde(codec, bytes -> codec.read(bytes, type));
  }

  /** For an internal topic that carries several types, told apart by their fingerprints. */
  public static Serde<Object> ofAny(AvroCodec codec) {
    return serde(codec, codec::readAny);
  }

  private static <T> Serde<T> serde(AvroCodec codec, Function<byte[], T> read) {
    Serializer<T> serializer = (topic, value) -> value == null ? null : codec.write(topic, value);
    Deserializer<T> deserializer = (topic, bytes) -> bytes == null ? null : read.apply(bytes);
    return Serdes.serdeFrom(serializer, deserializer);
  }
}
