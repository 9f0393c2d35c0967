package io.fabwatch.schemas.avro;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.text.SharesText;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.io.Decoder;
import org.apache.avro.io.Encoder;
import org.apache.avro.io.ResolvingDecoder;
import org.jspecify.annotations.Nullable;

/**
 * Maps a Java record to the Avro record with the same fields, so that the domain needs neither
 * generated classes nor a mapper for each. A mismatch fails when the mapping is made.
 */
final class RecordMapping {
  /** An optional field is a union of null and its type, in that order. */
  private record Field(Method accessor, boolean optional, AvroMapping mapping) {}

  private static final Object[] NO_ARGUMENTS = {};

  private final String name;
  private final Field[] fields;
  private final Constructor<?> constructor;

  RecordMapping(Class<?> type, Schema schema, boolean withinSharing) {
    boolean shares = withinSharing || type.isAnnotationPresent(SharesText.class);
    name = schema.getName();
    RecordComponent[] components = type.getRecordComponents();
    if (components.length != schema.getFields().size()
        || !schema.getFields().stream().allMatch(field -> holds(components[field.pos()], field))) {
      throw new IllegalStateException(
          type.getName()
              + " has "
              + Stream.of(components).map(RecordComponent::getName).toList()
              + ", but its schema has "
              + schema.getFields().stream().map(Schema.Field::name).toList()
              + "; a renamed component needs @StoredAs");
    }
    fields =
        schema.getFields().stream()
            .map(field -> field(components[field.pos()], field.schema(), shares))
            .toArray(Field[]::new);
    try {
      constructor =
          type.getConstructor(
              Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
    } catch (NoSuchMethodException e) {
      throw new IllegalStateException(type.getName() + " is not public", e);
    }
  }

  void write(Object record, Encoder out) throws IOException {
    try {
      for (Field field : fields) {
        Object value = field.accessor().invoke(record, NO_ARGUMENTS);
        if (field.optional()) {
          out.writeIndex(value == null ? 0 : 1);
        }
        if (value != null || !field.optional()) {
          field.mapping().writer().write(requireNonNull(value), out);
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  Object read(Decoder in) throws IOException {
    Schema.Field[] order = in instanceof ResolvingDecoder other ? other.readFieldOrder() : null;
    @Nullable Object[] arguments = new Object[fields.length];
    for (int i = 0; i < fields.length; i++) {
      int at = order == null ? i : order[i].pos();
      arguments[at] =
          fields[at].optional() && isNull(in) ? null : fields[at].mapping().reader().read(in);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw new Undecodable("not a valid " + name + ": " + e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private static boolean isNull(Decoder in) throws IOException {
    int branch = in.readIndex();
    if (branch == 0) {
      in.readNull();
    } else if (branch != 1) {
      throw new IOException("a union has no branch " + branch);
    }
    return branch == 0;
  }

  private static Field field(RecordComponent component, Schema schema, boolean shares) {
    Method accessor = component.getAccessor();
    accessor.setAccessible(true); // Spares a check on every call.
    return new Field(
        accessor,
        schema.isUnion(),
        AvroMapping.of(
            component.getGenericType(),
            schema.isUnion() ? schema.getTypes().get(1) : schema,
            shares));
  }

  private static boolean holds(RecordComponent component, Schema.Field field) {
    StoredAs stored = component.getAnnotation(StoredAs.class);
    return stored != null
        ? stored.value().equals(field.name())
        : component.getName().equals(componentName(field));
  }

  /** The field's name in camel case, unless that is a Java keyword and the schema names another. */
  private static String componentName(Schema.Field field) {
    return requireNonNullElse(
        field.getProp("component"),
        Pattern.compile("_(.)")
            .matcher(field.name())
            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT)));
  }
}
