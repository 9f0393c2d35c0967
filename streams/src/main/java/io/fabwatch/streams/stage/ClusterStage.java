package io.fabwatch.streams.stage;

import io.fabwatch.core.correlation.ClusterCorrelator;
import io.fabwatch.core.correlation.SilenceTimer;
import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.CorrelationPolicy;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.inventory.Inventories;
import io.fabwatch.core.state.CachedTable;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.InventoryView;
import io.fabwatch.streams.state.StateStores;
import io.fabwatch.streams.state.StoreDefinition;
import io.fabwatch.streams.state.Watermark;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.apache.kafka.streams.processor.api.ProcessorContext;

/** By cluster: jobs' incidents and port events in; those incidents and their parents out. */
public final class ClusterStage implements Stage<ClusterInput>, ClusterCorrelator.Output {
  public static final List<StoreDefinition<?>> STORES =
      List.of(StateStores.CLUSTER_INCIDENTS, StateStores.CLUSTER_STATES, StateStores.PORT_EVENTS);

  private final BufferedOutput<Routed.FromClusterStage> output;
  private final List<Integer> heartbeats;
  private final SilenceTimer silence;
  final ClusterCorrelator correlator;

  /** {@code heartbeats} are the numbers of those that this task publishes. */
  public ClusterStage(
      BufferedOutput<Routed.FromClusterStage> output,
      CorrelationPolicy policy,
      InventoryView view,
      SetAsideMeter setAside,
      List<Integer> heartbeats) {
    this.output = output;
    this.heartbeats = heartbeats;
    ProcessorContext<?, ?> task = output.context();
    correlator =
        new ClusterCorrelator(
            policy,
            setAside.of(output),
            new CachedTable<>(output.table(StateStores.CLUSTER_INCIDENTS)),
            output.table(StateStores.CLUSTER_STATES),
            output.table(StateStores.PORT_EVENTS),
            ClusterStage::inBackground);
    silence = new SilenceTimer(policy.closeAfter(), Watermark.LONGEST_STEP);
    Supplier<Inventories> inventories = view.watch(task, correlator::reconsider);
    output.onTick(now -> correlator.tick(now, silence.horizon(), inventories.get(), this));
    output.onTick(correlator::expire);
  }

  /** A search has no effects, so one that outlives its task does no harm. */
  private static void inBackground(Runnable search) {
    Thread thread = new Thread(search, "parent search");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void accept(String cluster, ClusterInput input, Instant now) {
    input.applyTo(this, now);
  }

  @Override
  public void readUpTo(Instant watermark) {
    silence.readUpTo(watermark);
    heartbeats.forEach(
        number ->
            output.sendTime(
                number.toString(), new Routed.ToHeartbeats(new Heartbeat(number, watermark))));
  }

  @Override
  public void incident(Incident incident, Instant revision) {
    output.send(incident.id(), new Routed.ToIncidents(incident), revision);
  }

  @Override
  public void superseded(SupersededIncident superseded, Instant revision) {
    output.send(superseded.id(), new Routed.ToIncidents(null), revision);
  }
}
