package io.fabwatch.streams.topology;

import io.fabwatch.streams.stage.Routed;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Named;

/** The output of one processor, and which records of its sealed type still lack a route. */
final class Routes<O extends Routed> {
  private final KStream<String, O> stream;
  private final Class<O> type;
  private final List<Class<?>> unrouted;

  Routes(KStream<String, O> stream, Class<O> type) {
    this.stream = stream;
    this.type = type;
    unrouted = new ArrayList<>(List.of(type.getPermittedSubclasses()));
  }

  /** The values of one record type. Each type can be taken once. */
  @SuppressWarnings("unchecked") // The filter passes nothing else.
  <R extends Routed> KStream<String, R> take(Class<R> route, String name) {
    if (!unrouted.remove(route)) {
      throw new IllegalStateException(
          type.getSimpleName() + " has no " + route.getSimpleName() + " left to route");
    }
    return (KStream<String, R>)
        stream.filter((key, value) -> route.isInstance(value), Named.as("only-" + name));
  }

  /** A value that no filter passes would be dropped in silence. */
  void requireAllTaken() {
    if (!unrouted.isEmpty()) {
      throw new IllegalStateException(
          type.getSimpleName()
              + " has no route for "
              + unrouted.stream().map(Class::getSimpleName).toList());
    }
  }
}
