package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.event.Event;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Puts one file's events back in the order of their first lines, within a bounded window. A message
 * is complete only at its last line, so they arrive out of order.
 */
public final class EventOrder {
  private static final int WINDOW = 10_000;
  private static final int WINDOW_CHARACTERS = 16_000_000;

  private final Queue<Event> waiting =
      new PriorityQueue<>(
          (one, other) -> Long.compare(requireNonNull(one.line()), requireNonNull(other.line())));
  private final Consumer<Event> next;
  private long characters;

  public EventOrder(Consumer<Event> next) {
    this.next = next;
  }

  public void add(Event event) {
    waiting.add(event);
    characters += event.message().length();
    while (waiting.size() > WINDOW || characters > WINDOW_CHARACTERS) {
      pass();
    }
  }

  public void flush() {
    while (!waiting.isEmpty()) {
      pass();
    }
  }

  private void pass() {
    Event event = waiting.remove();
    characters -= event.message().length();
    next.accept(event);
  }
}
