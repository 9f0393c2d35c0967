package io.fabwatch.ingest.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.text.Word;
import io.fabwatch.core.text.Words;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Values in a row, for a {@link CatalogueSnapshot}. Only the build that wrote it reads it, so it
 * needs no schema, and a serialisation library would take longer to load than it takes to read.
 */
final class SnapshotCodec {
  private static final int NULL = -1;

  private SnapshotCodec() {}

  static final class Writer implements Closeable {
    private final OutputStream file;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Writer(OutputStream file) {
      this.file = file;
    }

    Writer text(@Nullable String text) {
      byte[] encoded = requireNonNullElse(text, "").getBytes(UTF_8);
      number(text == null ? NULL : encoded.length).bytes.writeBytes(encoded);
      return this;
    }

    Writer flag(boolean flag) {
      return number(flag ? 1 : 0);
    }

    Writer constant(@Nullable Enum<?> constant) {
      return text(constant == null ? null : constant.name());
    }

    Writer word(@Nullable Word word) {
      return text(word == null ? null : Words.of(word));
    }

    <T> Writer list(Collection<T> items, Consumer<T> item) {
      number(items.size());
      items.forEach(item);
      return this;
    }

    Writer map(Map<String, String> map) {
      return list(
          new TreeMap<>(map).entrySet(), entry -> text(entry.getKey()).text(entry.getValue()));
    }

    private Writer number(int number) {
      bytes.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
      return this;
    }

    @Override
    public void close() throws IOException {
      try (file) {
        bytes.writeTo(file);
      }
    }
  }

  static final class Reader {
    private final byte[] bytes;
    private int at;

    Reader(byte[] bytes) {
      this.bytes = bytes;
    }

    String text() {
      return requireNonNull(optionalText());
    }

    @Nullable String optionalText() {
      int length = number();
      if (length == NULL) {
        return null;
      }
      at += length;
      return new String(bytes, at - length, length, UTF_8);
    }

    boolean flag() {
      return number() == 1;
    }

    <E extends Enum<E>> @Nullable E constant(Class<E> type) {
      String name = optionalText();
      return name == null ? null : Enum.valueOf(type, name);
    }

    <W extends Word> @Nullable W word(Class<W> type) {
      String text = optionalText();
      return text == null ? null : Word.read(type, text);
    }

    <T> List<T> list(Supplier<T> item) {
      List<T> items = new ArrayList<>();
      for (int left = number(); left > 0; left--) {
        items.add(item.get());
      }
      return Collections.unmodifiableList(items);
    }

    Map<String, String> map() {
      Map<String, String> map = new HashMap<>();
      for (int left = number(); left > 0; left--) {
        map.put(text(), text());
      }
      return Collections.unmodifiableMap(map);
    }

    private int number() {
      at += Integer.BYTES;
      return bytes[at - 4] << 24
          | (bytes[at - 3] & 0xff) << 16
          | (bytes[at - 2] & 0xff) << 8
          | (bytes[at - 1] & 0xff);
    }
  }
}
