package io.fabwatch.streams.state;

import io.fabwatch.core.health.Heartbeat;
import java.lang.reflect.Constructor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts the records that come out of a shuffle back into the wrappers of a sealed input type. */
public final class InputWrappers<I extends StageInput> {
  private final Class<I> type;
  private final Map<Class<?>, Constructor<?>> byValue = new HashMap<>();

  /** Fails unless each wrapper holds a record that has a schema, and that no other one holds. */
  public InputWrappers(Class<I> type) {
    this.type = type;
    for (Class<?> wrapper : type.getPermittedSubclasses()) {
      Constructor<?> constructor = wrapper.getConstructors()[0];
      Class<?> value = constructor.getParameterTypes()[0];
      StateSchemas.SCHEMAS.of(value);
      if (byValue.put(value, constructor) != null) {
        throw new IllegalStateException(
            type.getSimpleName() + " has two wrappers for " + value.getSimpleName());
      }
    }
  }

  /** Takes what a shuffle's topic holds. */
  public Shuffled<I> shuffled(Object value) {
    if (value instanceof Bundle bundle) {
      return new Shuffled.Bundled<>(bundle);
    }
    if (value instanceof ClockTick tick) {
      return new Shuffled.Tick<>(tick);
    }
    if (value instanceof Heartbeat) { // Older releases shuffled those.
      return new Shuffled.Bundled<>(new Bundle(0, List.of()));
    }
    return new Shuffled.Single<>(wrap(value));
  }

  I wrap(Object value) {
    Constructor<?> wrapper = byValue.get(value.getClass());
    if (wrapper == null) {
      throw new IllegalStateException(
          value.getClass().getSimpleName() + " is not a " + type.getSimpleName());
    }
    try {
      return type.cast(wrapper.newInstance(value));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(wrapper.getName(), e);
    }
  }
}
