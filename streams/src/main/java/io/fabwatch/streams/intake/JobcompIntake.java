package io.fabwatch.streams.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.ingest.jobs.Jobcomp;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.streams.stage.Routed;
import io.micrometer.core.instrument.Counter;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;

/** Turns the records of Slurm's jobcomp/kafka plugin, which have no key, into job records. */
public final class JobcompIntake extends DecodingProcessor<String, Routed.FromJobcomp> {
  private final String cluster;

  public JobcompIntake(String cluster, Counter deadLetters) {
    super(deadLetters);
    this.cluster = cluster;
  }

  @Override
  void read(Record<byte[], byte[]> record, RecordMetadata place) {
    if (record.value() == null) {
      throw new Undecodable("the record has no value");
    }
    Jobcomp.read(new String(record.value(), UTF_8), cluster)
        .ifPresent(job -> send(job.runId(), new Routed.ToJobs(job)));
  }

  @Override
  void reject(DeadLetter letter) {
    send(letter.id(), new Routed.ToDeadLetters(letter));
  }

  private void send(String key, Routed.FromJobcomp value) {
    context().forward(new Record<>(key, value, context().currentSystemTimeMs()));
  }
}
