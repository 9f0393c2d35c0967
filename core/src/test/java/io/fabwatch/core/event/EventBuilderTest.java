package io.fabwatch.core.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventBuilderTest {
  /** The event is made by reflection, so that a new field is checked without an edit here. */
  @Test
  void aCopyKeepsEveryField() throws ReflectiveOperationException {
    RecordComponent[] fields = Event.class.getRecordComponents();
    Class<?>[] types = Stream.of(fields).map(RecordComponent::getType).toArray(Class<?>[]::new);
    Object[] values = new Object[fields.length];
    for (int i = 0; i < fields.length; i++) {
      values[i] = sample(types[i], i + 2);
    }
    Event event = Event.class.getConstructor(types).newInstance(values);

    assertThat(new EventBuilder(event).build()).isEqualTo(event);
  }

  private static Object sample(Class<?> type, int number) {
    return switch (type.getSimpleName()) {
      case "String" -> "text " + number;
      case "int", "Integer" -> Integer.valueOf(number);
      case "long", "Long" -> Long.valueOf(number);
      case "boolean" -> true;
      case "Instant" -> Instant.ofEpochSecond(number);
      case "Map" -> Map.of("key", "value " + number);
      case "Subject" -> Subject.job("7");
      case "TimeSource" -> TimeSource.LINE;
      case "EventClass" -> EventClass.LINK;
      default -> throw new AssertionError("add a sample of " + type);
    };
  }
}
