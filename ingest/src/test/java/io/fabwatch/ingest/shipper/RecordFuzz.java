package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.job.Job;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.Fuzzing;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class RecordFuzz {
  private static final AvroCodec CODEC = new AvroCodec(AvroSchemas.PUBLIC, null);
  private static final RecordReader READER =
      new RecordReader(CODEC, Fuzzing.TIMES, FileNames.DEFAULT);

  static Stream<byte[]> records() {
    return Stream.concat(
        RecordReaderTest.shapes().map(shape -> ((String) shape.get()[1]).getBytes(UTF_8)),
        Stream.of(
            CODEC.write("logs", new LogLine(Fuzzing.NOW, "c", "n1", "f", 9L, "7", 4, "a\nb"))));
  }

  @MethodSource
  @FuzzTest
  void records(byte[] data) {
    Fuzzing.allowing(
        Undecodable.class,
        () -> {
          for (LogLine line : READER.read("key", Map.of(), data, Fuzzing.NOW)) {
            assertThat(line.message()).doesNotContain("\n");
            assertThat(line.offset() == null || line.offset() >= 0).isTrue();
            assertThat(line.rank() == null || line.rank() >= 0).isTrue();
          }
        });
  }

  /** Each public schema's header, before zeros: nulls, empty texts and empty lists. */
  static Stream<byte[]> avro() {
    return AvroSchemas.PUBLIC.all().stream()
        .map(
            form ->
                ByteBuffer.allocate(10 + form.schema().getFields().size())
                    .putShort((short) 0xC301)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putLong(form.fingerprint())
                    .array());
  }

  @MethodSource
  @FuzzTest
  void avro(byte[] data) {
    Fuzzing.allowing(Undecodable.class, () -> CODEC.write("topic", CODEC.readAny(data)));
    Fuzzing.allowing(Undecodable.class, () -> CODEC.read(data, Job.class));
    Fuzzing.allowing(Undecodable.class, () -> CODEC.readAsJson(data));
  }
}
