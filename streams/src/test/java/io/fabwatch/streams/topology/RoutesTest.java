package io.fabwatch.streams.topology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.core.correlation.SupersededIncident;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.streams.stage.ClusterInput;
import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StateSchemas;
import java.time.Instant;
import java.util.ArrayList;
import org.apache.kafka.streams.StreamsBuilder;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private static final StageShuffle<ClusterInput, Routed.ByCluster> BY_CLUSTER =
      StageShuffle.of(Routed.ByCluster.class, Routed.ByCluster::new, ClusterInput.class);

  private final Routes<Routed.FromJobStage> routes =
      new Routes<>(new StreamsBuilder().stream("in"), Routed.FromJobStage.class);

  @Test
  void anOutputWithNoRouteIsNamed() {
    routes.take(Routed.ByCluster.class, "reports");
    routes.take(Routed.ByJob.class, "ticks");
    assertThatThrownBy(routes::requireAllTaken)
        .hasMessage("FromJobStage has no route for [ToRollups]");

    routes.take(Routed.ToRollups.class, "rollups");
    routes.requireAllTaken();
  }

  @Test
  void aRouteForWhatIsNeverSentOrIsRoutedAlreadyIsRefused() {
    routes.take(Routed.ToRollups.class, "rollups");

    assertThatThrownBy(() -> routes.take(Routed.ToRollups.class, "again"))
        .hasMessage("FromJobStage has no ToRollups left to route");
    assertThatThrownBy(() -> routes.take(Routed.ToEvents.class, "events"))
        .hasMessage("FromJobStage has no ToEvents left to route");
  }

  @Test
  void aShuffleHoldsTheRecordWithoutItsWrappers() {
    var record = new SupersededIncident("c", "id");
    var routed = new Routed.ByCluster(new Shuffled.Single<>(new ClusterInput.Superseded(record)));

    assertThat(BY_CLUSTER.serde().serializer().serialize("", routed))
        .isEqualTo(StateSchemas.CODEC.write("", record));
    assertThat(read(record)).isEqualTo(routed);
  }

  @Test
  void aRecordOfAnotherShuffleIsRefused() {
    assertThatThrownBy(() -> read(TestCluster.running("7", "n1", Instant.EPOCH)))
        .hasMessage("Job is not a ClusterInput");
  }

  @Test
  void aHeartbeatThatAnOlderReleaseShuffledIsNoInput() {
    var inputs = new ArrayList<ClusterInput>();
    read(new Heartbeat(0, Instant.EPOCH)).value().forEachInput(BY_CLUSTER.inputs(), inputs::add);

    assertThat(inputs).isEmpty();
  }

  private static Routed.ByCluster read(Object record) {
    return BY_CLUSTER.serde().deserializer().deserialize("", StateSchemas.CODEC.write("", record));
  }
}
