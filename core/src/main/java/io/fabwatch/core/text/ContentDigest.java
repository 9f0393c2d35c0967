package io.fabwatch.core.text;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A digest of the values in a record, by which a later one is known to be the same. Unlike a digest
 * of {@code toString()}, it holds no Java name, so it can be stored.
 */
public final class ContentDigest {
  private static final ClassValue<RecordComponent[]> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  private ContentDigest() {}

  public static String of(Record record) {
    return digest(record);
  }

  private static String digest(@Nullable Object value) {
    List<String> parts = new ArrayList<>();
    add(value, parts);
    return Ids.digest(parts.toArray(String[]::new));
  }

  private static void add(@Nullable Object value, List<String> parts) {
    if (value instanceof Record record) {
      for (RecordComponent component : COMPONENTS.get(record.getClass())) {
        add(read(component, record), parts);
      }
    } else if (value instanceof Map<?, ?> map) {
      add(map.entrySet(), parts);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      add(entry.getKey(), parts);
      add(entry.getValue(), parts);
    } else if (value instanceof Set<?> set) {
      // Its order differs between processes.
      add(set.stream().map(ContentDigest::digest).sorted().toList(), parts);
    } else if (value instanceof Collection<?> items) {
      parts.add(Integer.toString(items.size()));
      items.forEach(item -> add(item, parts));
    } else {
      parts.add(
          value == null
              ? ""
              : "=" + (value instanceof Enum<?> constant ? Words.of(constant) : value));
    }
  }

  private static @Nullable Object read(RecordComponent component, Record record) {
    try {
      return component.getAccessor().invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
