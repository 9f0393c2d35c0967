package io.fabwatch.ingest.shipper;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects a record's {@link RecordField} from a stream of JSON tokens, and skips all else. */
final class JsonFields implements RecordFields.Source {
  /** A key that leads to a field, with the keys below it. */
  private static final class Place {
    private final Map<String, Place> below = new HashMap<>();
    private int slot = NO_SLOT;
  }

  private static final int NO_SLOT = -1;
  private static final Place ROOT = new Place();

  /** The slots of each field's places, best first. */
  private static final Map<RecordField, int[]> SLOTS = new EnumMap<>(RecordField.class);

  private static final int SLOT_COUNT;

  static {
    int slots = 0;
    for (RecordField field : RecordField.values()) {
      SLOTS.put(field, IntStream.range(slots, slots + field.places().size()).toArray());
      for (String path : field.places()) {
        Place place = ROOT;
        for (String key : path.split("/", -1)) {
          place = place.below.computeIfAbsent(key, unused -> new Place());
        }
        place.slot = slots++;
      }
    }
    SLOT_COUNT = slots;
  }

  private final @Nullable String[] slots;

  JsonFields() {
    slots = new String[SLOT_COUNT];
  }

  JsonFields(JsonFields inherited) {
    slots = inherited.slots.clone();
  }

  /** Reads the value at which {@code parser} stands as that of the record's {@code key}. */
  void put(String key, JsonParser parser) throws IOException {
    put(ROOT.below.get(key), parser);
  }

  @Override
  public @Nullable String get(RecordField field) {
    for (int slot : requireNonNull(SLOTS.get(field))) {
      if (slots[slot] != null) {
        return slots[slot];
      }
    }
    return null;
  }

  private void put(@Nullable Place place, JsonParser parser) throws IOException {
    if (place == null) {
      parser.skipChildren();
      return;
    }
    forget(place);
    if (parser.isExpectedStartObjectToken()) {
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        put(place.below.get(key), parser);
      }
    } else if (place.slot == NO_SLOT || parser.isExpectedStartArrayToken()) {
      parser.skipChildren();
    } else {
      slots[place.slot] = text(parser);
    }
  }

  /** Of a key that is given twice, only the last value counts. */
  private void forget(Place place) {
    if (place.slot != NO_SLOT) {
      slots[place.slot] = null;
    }
    if (!place.below.isEmpty()) {
      place.below.values().forEach(this::forget);
    }
  }

  private static @Nullable String text(JsonParser parser) throws IOException {
    return switch (parser.currentToken()) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT -> parser.getNumberValue().toString();
      case VALUE_NUMBER_FLOAT -> {
        // Written out, 1e999999999 would be a gigabyte of zeros.
        BigDecimal number = parser.getDecimalValue().stripTrailingZeros();
        yield Math.abs((long) number.scale()) < 30 ? number.toPlainString() : number.toString();
      }
      default -> null;
    };
  }
}
