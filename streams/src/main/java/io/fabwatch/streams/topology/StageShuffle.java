package io.fabwatch.streams.topology;

import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.state.InputWrappers;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StageInput;
import io.fabwatch.streams.state.StateSchemas;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.processor.StreamPartitioner;

/**
 * How values reach a stage.
 *
 * @param route the record by which a processor sends them there
 * @param inputs the stage's sealed input type
 */
record StageShuffle<I extends StageInput, R extends Routed.ToStage<I>>(
    Class<R> route, Function<Shuffled<I>, R> wrap, InputWrappers<I> inputs) {
  static <I extends StageInput, R extends Routed.ToStage<I>> StageShuffle<I, R> of(
      Class<R> route, Function<Shuffled<I>, R> wrap, Class<I> input) {
    return new StageShuffle<>(route, wrap, new InputWrappers<>(input));
  }

  @SuppressWarnings("removal") // A partitioner's deprecated method is still its only abstract one.
  StreamPartitioner<String, R> partitioner() {
    return (topic, key, routed, width) -> routed.value().partition().map(Set::of);
  }

  /** No wrapper reaches the topic, where records are told apart by their schemas' fingerprints. */
  Serde<R> serde() {
    return Serdes.serdeFrom(
        (topic, routed) -> StateSchemas.CODEC.write(topic, routed.value().value()),
        (topic, bytes) -> wrap.apply(inputs.shuffled(StateSchemas.CODEC.readAny(bytes))));
  }
}
