package io.fabwatch.streams.stage;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.streams.state.Shuffled;
import io.fabwatch.streams.state.StageInput;
import org.jspecify.annotations.Nullable;

/**
 * A value that a processor sends, named for where it goes. Each processor has a sealed output type,
 * and the topology cannot be built until every record of that type has its route.
 */
public sealed interface Routed {
  @Nullable Object value();

  /** The output of the intake of logs. */
  sealed interface FromLogs extends Routed {}

  /** The output of the intake of job records. */
  sealed interface FromJobs extends Routed {}

  /** The output of the intake of Slurm's jobcomp records. */
  sealed interface FromJobcomp extends Routed {}

  /** The output of the intake of a site's own topics of logs. */
  sealed interface FromExtraTopics extends Routed {}

  /** The output of {@link SourceStage}. */
  sealed interface FromSourceStage extends Routed {}

  /** The output of {@link NodeStage}. */
  sealed interface FromNodeStage extends Routed {}

  /** The output of {@link JobStage}. */
  sealed interface FromJobStage extends Routed {}

  /** The output of {@link ClusterStage}. */
  sealed interface FromClusterStage extends Routed {}

  /** It goes through a shuffle, to the stage whose input is {@code I}. */
  sealed interface ToStage<I extends StageInput> extends Routed {
    @Override
    Shuffled<I> value();
  }

  record BySource(Shuffled<SourceInput> value)
      implements ToStage<SourceInput>, FromLogs, FromSourceStage {}

  record ByNode(Shuffled<NodeInput> value)
      implements ToStage<NodeInput>, FromJobs, FromSourceStage, FromNodeStage {}

  record ByJob(Shuffled<JobInput> value)
      implements ToStage<JobInput>, FromJobs, FromNodeStage, FromJobStage {}

  record ByCluster(Shuffled<ClusterInput> value) implements ToStage<ClusterInput>, FromJobStage {}

  record ToDeadLetters(DeadLetter value)
      implements FromLogs, FromJobs, FromJobcomp, FromExtraTopics {}

  record ToLogs(LogLine value) implements FromExtraTopics {}

  record ToJobs(Job value) implements FromJobcomp {}

  record ToEvents(Event value) implements FromNodeStage {}

  record ToRollups(Rollup value) implements FromNodeStage, FromJobStage {}

  record ToHeartbeats(Heartbeat value) implements FromClusterStage {}

  /** With no incident, it is the tombstone of a superseded one. */
  record ToIncidents(@Nullable Incident value) implements FromClusterStage {}
}
