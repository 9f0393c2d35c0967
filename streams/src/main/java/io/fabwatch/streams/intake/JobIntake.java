package io.fabwatch.streams.intake;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.streams.stage.JobInput;
import io.fabwatch.streams.stage.NodeInput;
import io.fabwatch.streams.stage.Routed;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.InventoryView;
import io.micrometer.core.instrument.Counter;
import java.util.List;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Sends a job record to its correlator, and an allocation to each of its nodes. */
public final class JobIntake extends SourceProcessor<Routed.FromJobs> {
  private final AvroCodec codec;

  private final InventoryView view;
  private BufferedOutput<?>.@Nullable Shuffle<JobInput> byJob;
  private BufferedOutput<?>.@Nullable Shuffle<NodeInput> byNode;

  public JobIntake(AvroCodec codec, InventoryView view, int partitions, Counter deadLetters) {
    super(partitions, deadLetters);
    this.view = view;
    this.codec = codec;
  }

  @Override
  public void init(ProcessorContext<String, Routed.FromJobs> context) {
    super.init(context);
    byJob = output().shuffle(Routed.ByJob::new);
    byNode = output().shuffle(Routed.ByNode::new);
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    if (record.value() == null) {
      return; // A tombstone only tidies the topic; the job still ran.
    }
    Job job = codec.forRecord(place.topic(), record.headers()).read(record.value(), Job.class);
    List<Allocation> allocations = allocationsOf(job);
    for (String subject : JobCorrelator.subjectsOf(job)) {
      requireNonNull(byJob).send(subject, new JobInput.JobRecord(job));
    }
    for (Allocation allocation : allocations) {
      requireNonNull(byNode).pack(new NodeInput.NewAllocation(allocation));
    }
  }

  @Override
  void reject(DeadLetter letter) {
    output().send(letter.id(), new Routed.ToDeadLetters(letter));
  }

  private List<Allocation> allocationsOf(Job job) {
    if (!Times.believable(job.start()) || (job.end() != null && !Times.believable(job.end()))) {
      throw new Undecodable("the job's start or end is not between 2000 and 2099");
    }
    try {
      return job.allocations(view.current(context()).of(job.cluster())::node);
    } catch (IllegalArgumentException e) {
      throw new Undecodable("the job's nodes are not a hostlist: " + e.getMessage());
    }
  }
}
