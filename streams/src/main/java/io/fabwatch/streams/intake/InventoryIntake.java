package io.fabwatch.streams.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.state.Table;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.registry.RegistryException;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.StateStores;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the inventory that every instance holds whole. */
public final class InventoryIntake extends DecodingProcessor<Void, Void> {
  private static final Logger LOG = LoggerFactory.getLogger(InventoryIntake.class);
  private static final RetryPolicy<Nic> UNTIL_THE_REGISTRY_ANSWERS =
      RetryPolicy.<Nic>builder()
          .handle(RegistryException.class)
          .withDelay(Duration.ofSeconds(1))
          .withMaxRetries(-1)
          .onRetryScheduled(
              retry -> LOG.warn("the inventory waits: {}", retry.getLastException().getMessage()))
          .build();

  private final AvroCodec codec;
  private final InventoryView view;
  private final Consumer<DeadLetter> deadLetters;

  /** A global store's processor cannot forward, so its dead letters need another way out. */
  public InventoryIntake(
      AvroCodec codec, InventoryView view, Consumer<DeadLetter> deadLetters, Counter counter) {
    super(counter);
    this.codec = codec;
    this.view = view;
    this.deadLetters = deadLetters;
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    Table<Nic> rows = StateStores.INVENTORY.in(context());
    if (record.value() != null) {
      Nic nic =
          patiently(
              () ->
                  codec.forRecord(place.topic(), record.headers()).read(record.value(), Nic.class));
      if (!nic.node().equals(Hosts.canonical(nic.node()))) {
        throw new Undecodable(
            "the node '" + nic.node() + "' must be a host name in lower case, without a domain");
      }
      rows.put(nic.key(), nic);
    } else if (record.key() != null) {
      rows.remove(new String(record.key(), UTF_8));
    }
    view.changed();
  }

  @Override
  void reject(DeadLetter letter) {
    deadLetters.accept(letter);
  }

  /** Streams cannot replace the thread of a global store, so that thread sits out an outage. */
  private static Nic patiently(Supplier<Nic> read) {
    try {
      return Failsafe.with(UNTIL_THE_REGISTRY_ANSWERS).get(read::get);
    } catch (FailsafeException interrupted) {
      throw new InterruptException("stopped while waiting for the schema registry");
    }
  }
}
