package io.fabwatch.schemas.topic;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.time.Instant;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;

class DeadLettersTest {
  @Test
  void aValueTooLargeToSendIsCutAndTheLetterSaysSo() {
    var record =
        new ConsumerRecord<>(
            "logs", 0, 7, new byte[0], new byte[2 * KafkaConnection.LARGEST_RECORD]);

    var letter = DeadLetters.of(record, "too large", Instant.EPOCH);

    assertThat(new AvroCodec(AvroSchemas.PUBLIC, null).write("letters", letter).length)
        .isLessThan(KafkaConnection.LARGEST_RECORD);
    assertThat(letter.reason()).isEqualTo("too large; only its start is kept");
  }
}
