package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.Fuzzing;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.fabwatch.schemas.avro.RecordSchema;
import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordLimitsTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final Times UTC = new Times(ZoneOffset.UTC);

  private final AvroCodec codec = new AvroCodec(AvroSchemas.PUBLIC, null);
  private final RecordReader reader = new RecordReader(codec, UTC, FileNames.DEFAULT);

  @Test
  void size() {
    assertThat(read("x".repeat(4 << 20))).hasSize(1);
    refuses("x".repeat((4 << 20) + 1), "the record is larger than 4 MiB");
  }

  @Test
  void lines() {
    assertThat(read("x\n".repeat(100_000))).hasSize(100_000);
    refuses("x\n".repeat(100_001), "more than 100,000 lines");
    refuses(
        "{'resourceLogs':[{'scopeLogs':[{'logRecords':[" + "{},".repeat(100_000) + "{}]}]}]}",
        "more than 100,000 lines");
  }

  @Test
  void depth() {
    assertThat(read("{'message':'x','a':" + "[".repeat(99) + "]".repeat(99) + "}")).hasSize(1);
    refuses(
        "{'message':'x','a':" + "[".repeat(100),
        "the JSON is past a limit: Document nesting depth (101) exceeds the maximum allowed (100)");
  }

  @Test
  void tokensNumbersAndKeys() {
    refuses("{'message':'x','a':[" + "0,".repeat(2_000_000) + "0]}", "(2000000)");
    refuses("{'message':" + "1".repeat(1001) + "}", "(1000)");
    refuses("{'" + "k".repeat(50_001) + "':1}", "(50000)");
  }

  @ParameterizedTest
  @CsvSource({
    "@timestamp,time",
    "cluster,cluster",
    "host,host",
    "file,file",
    "job,job",
    "rank,rank"
  })
  void fields(String key, String field) {
    refuses(
        "{'message':'x','" + key + "':'" + " ".repeat(4096) + "1'}",
        "the " + field + " is longer than 4,096 characters");
  }

  @Test
  void aRecordInAFile() {
    byte[] text =
        ("{\"message\":\"a\"}\n{\"message\":\"" + "x".repeat(1 << 20) + "\"}").getBytes(UTF_8);
    var records = new FileRecords("f", FileNames.DEFAULT, UTC);

    try (var file = TextFile.of("f", new ByteArrayInputStream(text), Long.MAX_VALUE)) {
      assertThatThrownBy(() -> file.forEachLine(line -> records.unwrap(line.text(), TIME)))
          .hasMessage("the record is longer than 1 MiB");
    }
  }

  @Test
  void aTelegrafTagWithNoValueIsPassedOnce() {
    assertThat(read("tail," + "x".repeat(1 << 20) + ",host=n1 value='a' 1741064767"))
        .extracting(LogLine::host)
        .containsExactly("n1");
  }

  /** Puts a length of 2^30 at every place in turn, so that it meets each text, list and map. */
  @Test
  void anAvroLengthReservesNoMoreThanTheRecordHolds() {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    byte[] lie = HexFormat.of().parseHex("8080808008");
    for (RecordSchema<?> recordSchema : AvroSchemas.PUBLIC.all()) {
      for (int zeros = 0; zeros < 40; zeros++) {
        byte[] record =
            ByteBuffer.allocate(10 + zeros + lie.length)
                .putShort((short) 0xC301)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(recordSchema.fingerprint())
                .put(10 + zeros, lie)
                .array();
        long before = threads.getCurrentThreadAllocatedBytes();

        Fuzzing.allowing(Undecodable.class, () -> codec.readAny(record));
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(64 << 20);
      }
    }
  }

  private void refuses(String record, String reason) {
    assertThatThrownBy(() -> read(record))
        .isInstanceOf(Undecodable.class)
        .hasMessageEndingWith(reason);
  }

  private List<LogLine> read(String record) {
    return reader.read(null, Map.of(), record.replace('\'', '"').getBytes(UTF_8), TIME);
  }
}
