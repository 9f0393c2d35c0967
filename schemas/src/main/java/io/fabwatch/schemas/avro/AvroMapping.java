package io.fabwatch.schemas.avro;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.state.RecentResults;
import io.fabwatch.core.text.SharesText;
import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.ResolvingDecoder;

/** Writes and reads one Java type as one Avro type, with no generic record between them. */
record AvroMapping(Writer writer, Reader reader) {
  @FunctionalInterface
  interface Writer {
    void write(Object value, Encoder out) throws IOException;
  }

  /** {@code in} is a {@link ResolvingDecoder} if the data has another schema. */
  @FunctionalInterface
  interface Reader {
    Object read(Decoder in) throws IOException;
  }

  private static final RecentResults<String, String> SHARED =
      new RecentResults<>(1 << 16, text -> text);

  /** {@code shares} is whether this lies within a record that {@link SharesText}. */
  static AvroMapping of(Type type, Schema schema, boolean shares) {
    Reader string = shares ? in -> SHARED.get(in.readString()) : Decoder::readString;
    return switch (schema.getType()) {
      case RECORD -> {
        RecordMapping record = new RecordMapping((Class<?>) type, schema, shares);
        yield new AvroMapping(record::write, record::read);
      }
      case ARRAY -> list(of(argument(type, 0), schema.getElementType(), shares));
      case MAP -> map(of(argument(type, 1), schema.getValueType(), shares), string);
      case STRING -> text((Class<?>) type, string);
      case LONG ->
          type.equals(Instant.class)
              ? new AvroMapping(
                  (time, out) -> out.writeLong(((Instant) time).toEpochMilli()),
                  in -> Instant.ofEpochMilli(in.readLong()))
              : new AvroMapping((number, out) -> out.writeLong((Long) number), Decoder::readLong);
      case INT ->
          new AvroMapping((number, out) -> out.writeInt((Integer) number), Decoder::readInt);
      case BOOLEAN ->
          new AvroMapping((flag, out) -> out.writeBoolean((Boolean) flag), Decoder::readBoolean);
      case BYTES ->
          new AvroMapping(
              (bytes, out) -> out.writeBytes((ByteBuffer) bytes), in -> in.readBytes(null));
      default -> throw new IllegalStateException("no Java type is mapped to " + schema);
    };
  }

  /** Constants travel as the words that the JSON uses. */
  private static AvroMapping text(Class<?> type, Reader string) {
    if (Word.class.isAssignableFrom(type)) {
      Class<? extends Word> words = type.asSubclass(Word.class);
      return new AvroMapping(
          (word, out) -> out.writeString(Words.of((Word) word)),
          in -> Word.read(words, in.readString()));
    }
    if (type.isEnum()) {
      return new AvroMapping(
          (constant, out) -> out.writeString(Words.of((Enum<?>) constant)),
          in -> {
            String word = in.readString();
            return Words.parse(type, word)
                .orElseThrow(
                    () -> new Undecodable("'" + word + "' is not one of " + Words.choices(type)));
          });
    }
    return new AvroMapping((text, out) -> out.writeString((String) text), string);
  }

  private static AvroMapping list(AvroMapping item) {
    return new AvroMapping(
        (value, out) -> {
          List<?> items = (List<?>) value;
          out.writeArrayStart();
          out.setItemCount(items.size());
          for (Object each : items) {
            out.startItem();
            item.writer.write(each, out);
          }
          out.writeArrayEnd();
        },
        in -> {
          List<Object> items = new ArrayList<>();
          for (long left = in.readArrayStart();
              left > 0;
              left = left > 1 ? left - 1 : in.arrayNext()) {
            items.add(item.reader.read(in));
          }
          return List.copyOf(items);
        });
  }

  /** Sorted, so that equal records are equal bytes. */
  private static AvroMapping map(AvroMapping item, Reader string) {
    return new AvroMapping(
        (value, out) -> {
          Map<?, ?> map = (Map<?, ?>) value;
          String[] keys = map.keySet().toArray(new String[0]);
          Arrays.sort(keys);
          out.writeMapStart();
          out.setItemCount(keys.length);
          for (String key : keys) {
            out.startItem();
            out.writeString(key);
            item.writer.write(requireNonNull(map.get(key)), out);
          }
          out.writeMapEnd();
        },
        in -> {
          Map<String, Object> map = new LinkedHashMap<>();
          for (long left = in.readMapStart(); left > 0; left = left > 1 ? left - 1 : in.mapNext()) {
            map.put((String) string.read(in), item.reader.read(in));
          }
          return map.isEmpty() ? Map.of() : map;
        });
  }

  private static Type argument(Type type, int index) {
    return ((ParameterizedType) type).getActualTypeArguments()[index];
  }
}
