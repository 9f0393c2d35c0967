package io.fabwatch.topology;

import static java.util.Objects.requireNonNull;

import io.fabwatch.avro.AvroCodec;
import io.fabwatch.avro.Undecodable;
import io.fabwatch.correlation.Correlator;
import io.fabwatch.health.DeadLetter;
import io.fabwatch.input.Times;
import io.fabwatch.job.Allocation;
import io.fabwatch.job.Job;
import java.util.List;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** Sends a job record to its correlator, and an allocation to each of its nodes. */
final class JobIntake extends Intake<String, Object> {
  private final AvroCodec codec;

  private final InventoryView view;

  private final int partitions;
  private @Nullable Outlet outlet;

  JobIntake(AvroCodec codec, InventoryView view, int partitions) {
    this.partitions = partitions;
    this.view = view;
    this.codec = codec;
  }

  @Override
  public void init(ProcessorContext<String, Object> context) {
    super.init(context);
    outlet = new Outlet(context, partitions);
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    if (record.value() == null) {
      return; // A tombstone only tidies the topic; the job still ran.
    }
    Job job = codec.read(record.value(), Job.class);
    List<Allocation> allocations = allocationsOf(job);
    Outlet out = requireNonNull(outlet);
    Correlator.subjectsOf(job).forEach(subject -> out.send(subject, job));
    allocations.forEach(allocation -> out.shuffle(allocation.place(), allocation));
  }

  @Override
  void reject(DeadLetter letter) {
    requireNonNull(outlet).send(letter.id(), letter);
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
