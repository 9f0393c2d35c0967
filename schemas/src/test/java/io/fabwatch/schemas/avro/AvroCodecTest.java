package io.fabwatch.schemas.avro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import io.fabwatch.core.event.EventBuilder;
import io.fabwatch.core.event.EventClass;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.health.DeadLetter;
import io.fabwatch.core.health.Heartbeat;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Nic;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.rollup.Rollup;
import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.message.BinaryMessageDecoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AvroCodecTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07.123Z");
  private static final LogLine LINE =
      new LogLine(TIME, "c", "n1", "/f", 12L, "7", 3, "größer \uD83D\uDD25");

  private final AvroCodec codec = new AvroCodec(AvroSchemas.PUBLIC, null);

  static Stream<Object> records() {
    var verdict =
        new Verdict(
            Verdict.Kind.JOB_WIDE,
            List.of("n1"),
            Verdict.Confidence.LOW,
            "summary",
            List.of(new Verdict.Evidence(Verdict.Role.CAUSE, "f", null, TIME, "n1", "line")),
            "advice");
    return Stream.of(
        LINE,
        LogLine.plain(""),
        new EventBuilder(
                "id",
                "c",
                Subject.job("7"),
                "source",
                TIME,
                TimeSource.LINE,
                EventClass.TRANSPORT,
                "rule",
                "text")
            .sequence(5)
            .file("f")
            .line(1L)
            .lastLine(2L)
            .code("CODE")
            .host("n1")
            .rank(3)
            .job("7")
            .step("0")
            .device("cxi0")
            .peer("0x11")
            .details(Map.of("pid", "9"))
            .labels(Map.of("shs", "2.2.0"))
            .build(),
        new Incident(
            "id",
            "c",
            Incident.Scope.JOB,
            List.of("7"),
            null,
            Incident.State.OPEN,
            TIME,
            TIME,
            1,
            2,
            "n1",
            List.of(new Incident.SignatureCount("rule", null, 4)),
            true,
            verdict,
            "ada",
            8,
            List.of("site")),
        new Rollup("c", Rollup.By.NODE, "n1", TIME, EventClass.LINK, "rule", null, 5, 1),
        new Nic("c", "n1", "csv", null, 0, TIME, Map.of("shs", "2.2.0")),
        new Job(
            "c", "7_1", "9", "name", "ada", null, "batch", "FAILED", TIME, null, "n[1-2]", null),
        new DeadLetter(
            "t",
            1,
            2,
            TIME,
            "why",
            null,
            ByteBuffer.wrap(new byte[] {0, -1}),
            List.of(new DeadLetter.Header("h", ByteBuffer.wrap(new byte[] {1})))),
        new Heartbeat(0, TIME));
  }

  @ParameterizedTest
  @MethodSource("records")
  void everyRecordSurvivesTheRoundTrip(Object record) {
    byte[] bytes = codec.write("topic", record);

    assertThat(codec.read(bytes, record.getClass())).isEqualTo(record);
    assertThat(codec.readAny(bytes)).isEqualTo(record);
  }

  @Test
  void avrosOwnDecoderReadsTheSingleObjectEncoding() throws IOException {
    var decoder =
        new BinaryMessageDecoder<GenericRecord>(
            GenericData.get(), AvroSchemas.PUBLIC.of(LogLine.class).schema());

    var decoded = decoder.decode(codec.write("topic", LINE));

    assertThat(decoded.get("message")).hasToString(LINE.message());
    assertThat(decoded.get("timestamp")).isEqualTo(TIME.toEpochMilli());
  }

  @Test
  void saysWhyBytesCannotBeRead() {
    byte[] good = codec.write("topic", LINE);
    byte[] foreign = good.clone();
    foreign[3]++;

    assertUndecodable(Arrays.copyOf(good, good.length - 2), "not an Avro LogLine");
    assertUndecodable(Arrays.copyOf(good, good.length + 2), "left over");
    assertUndecodable(foreign, "unknown schema");
    assertUndecodable(new byte[] {0, 0, 0, 0, 7, 1}, "schema.registry.url is not set");
    assertUndecodable("text".getBytes(UTF_8), "not Avro");
    assertUndecodable(codec.write("topic", new Heartbeat(0, TIME)), "not an Avro LogLine");
  }

  @ParameterizedTest
  @MethodSource("records")
  void aClaimedLengthOfGigabytesAllocatesNothing(Object record) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    byte[] good = codec.write("topic", record);
    codec.readAny(good);
    long before = threads.getCurrentThreadAllocatedBytes();

    for (int at = 10; at < good.length; at++) {
      byte[] bad = Arrays.copyOf(good, at + 5);
      System.arraycopy(new byte[] {-16, -1, -1, -1, 7}, 0, bad, at, 5);
      try {
        assertThat(codec.readAny(bad)).isInstanceOf(record.getClass());
      } catch (Undecodable expected) {
        assertThat(expected).hasMessageContaining("not");
      }
    }

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000_000);
  }

  private void assertUndecodable(byte[] bytes, String reason) {
    assertThatThrownBy(() -> codec.read(bytes, LogLine.class))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining(reason);
  }
}
