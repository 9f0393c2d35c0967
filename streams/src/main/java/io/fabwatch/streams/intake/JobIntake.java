package io.fabwatch.streams.intake;

import io.fabwatch.core.correlation.JobCorrelator;
import io.fabwatch.core.job.Allocation;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.streams.state.BufferedOutput;
import io.fabwatch.streams.state.InventoryView;
import io.micrometer.core.instrument.Counter;
import java.util.List;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;

/** Sends a job record to its correlator, and an allocation to each of its nodes. */
public final class JobIntake extends SourceProcessor {
  private final AvroCodec codec;

  private final InventoryView view;

  public JobIntake(AvroCodec codec, InventoryView view, int partitions, Counter deadLetters) {
    super(partitions, deadLetters);
    this.view = view;
    this.codec = codec;
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    if (record.value() == null) {
      return; // A tombstone only tidies the topic; the job still ran.
    }
    Job job = codec.forRecord(place.topic(), record.headers()).read(record.value(), Job.class);
    List<Allocation> allocations = allocationsOf(job);
    BufferedOutput out = output();
    JobCorrelator.subjectsOf(job).forEach(subject -> out.send(subject, job));
    allocations.forEach(allocation -> out.shuffle(allocation.place(), allocation));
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
