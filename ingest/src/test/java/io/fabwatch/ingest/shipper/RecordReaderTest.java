package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String FILE = "/run/slurm-7.out";

  private final AvroCodec codec = new AvroCodec(AvroSchemas.PUBLIC, null);
  private final RecordReader reader =
      new RecordReader(codec, new Times(ZoneOffset.UTC), FileNames.DEFAULT);

  static Stream<Arguments> shapes() {
    return Stream.of(
        shape(
            "native",
            "{'@timestamp':'2025-03-04T05:06:07Z','host':'n1','file':'FILE','offset':9,'message':'a/b'}",
            "n1",
            FILE,
            9L),
        shape(
            "rsyslog template",
            "{'timestamp':'2025-03-04T06:06:07.000000+01:00', 'host':'n1', 'file':'FILE', 'offset':9, 'message':'a\\/b'}\n",
            "n1",
            FILE,
            9L),
        shape(
            "rsyslog jsonmesg",
            "{ 'msg': 'a\\/b', 'timereported': '2025-03-04T05:06:07+00:00', 'hostname': 'n1', 'uuid': null, '$!': { 'metadata': { 'filename': 'FILE', 'fileoffset': '9' } } }",
            "n1",
            FILE,
            9L),
        shape(
            "syslog-ng",
            "{'MESSAGE':'a/b','ISODATE':'2025-03-04T05:06:07+00:00','HOST':'n1','FILE_NAME':'FILE','DATE':'Mar  4 05:06:07'}",
            "n1",
            FILE,
            null),
        shape(
            "Fluent Bit default", "{'@timestamp':1741064767.000000,'log':'a/b'}", null, null, null),
        shape(
            "Fluent Bit with keys",
            "{'@timestamp':1.741064767E9,'file':'FILE','offset':9,'log':'a/b'}",
            null,
            FILE,
            9L),
        shape(
            "Vector",
            "{'file':'FILE','host':'n1','message':'a/b','source_type':'file','timestamp':'2025-03-04T05:06:07.000000001Z'}",
            "n1",
            FILE,
            null),
        shape(
            "Filebeat",
            "{'@timestamp':'2025-03-04T05:06:07.000Z','message':'a/b','log':{'offset':9,'file':{'path':'FILE'}},'host':{'name':'n1'}}",
            "n1",
            FILE,
            9L),
        shape(
            "Logstash 7",
            "{'@timestamp':'2025-03-04T05:06:07.000Z','@version':'1','message':'a/b','host':'n1','path':'FILE'}",
            "n1",
            FILE,
            null),
        shape(
            "Telegraf JSON",
            "{'fields':{'value':'a/b'},'name':'tail','tags':{'host':'n1','path':'FILE'},'timestamp':1741064767}",
            "n1",
            FILE,
            null),
        shape(
            "Telegraf line protocol",
            "tail,host=n1,path=FILE value='a/b' 1741064767000000000\n",
            "n1",
            FILE,
            null),
        shape(
            "journald",
            "{'__REALTIME_TIMESTAMP':'1741064767000000','_HOSTNAME':'n1','MESSAGE':'a/b'}",
            "n1",
            null,
            null),
        shape(
            "OpenTelemetry",
            "{'resourceLogs':[{'resource':{'attributes':[{'key':'host.name','value':{'stringValue':'n1'}}]},'scopeLogs':[{'logRecords':[{'observedTimeUnixNano':'1741064767000000000','body':{'stringValue':'a/b'},'attributes':[{'key':'log.file.path','value':{'stringValue':'FILE'}}]}]}]}]}",
            "n1",
            FILE,
            null));
  }

  private static Arguments shape(
      String name, String record, String host, String file, Long offset) {
    return Arguments.of(
        name,
        record
            .replace('\'', '"')
            .replace("\"FILE\"", '"' + FILE + '"')
            .replace("=FILE", "=" + FILE),
        new LogLine(TIME, null, host, file, offset, null, null, "a/b"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("shapes")
  void readsEachShipper(String shipper, String record, LogLine expected) {
    assertThat(read(record.getBytes(UTF_8))).containsExactly(expected);
  }

  @Test
  void theKeyAndHeadersFillWhatAPlainLineLacks() {
    assertThat(
            reader.read(
                FILE,
                Map.of("host", "n1", "rank", "4", "trace", "x"),
                "a/b\n".getBytes(UTF_8),
                TIME))
        .containsExactly(new LogLine(null, null, "n1", FILE, null, null, 4, "a/b"));
  }

  @Test
  void readsAvro() {
    var line = new LogLine(TIME, "c", "n1", FILE, 9L, "7", 4, "a/b");

    assertThat(reader.read("other", Map.of(), codec.write("topic", line), TIME))
        .containsExactly(line);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 0, offset '-1'",
    "9223372036854775807, 0, offset '9223372036854775807'",
    "0, -1, rank '-1'"
  })
  void avroHasTheSameRangesAsJson(long offset, int rank, String reason) {
    byte[] record =
        codec.write("topic", new LogLine(null, null, null, null, offset, null, rank, "a\nb"));

    assertThatThrownBy(() -> read(record))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aRepeatedKeyReplacesAllThatItHeld() {
    var record =
        "{'host':{'name':'n1'},'host':{},'rank':1,'rank':2.0,'log':'b','msg':['x'],'message':'a'}";

    assertThat(read(record.replace('\'', '"').getBytes(UTF_8)))
        .containsExactly(new LogLine(null, null, null, null, null, null, 2, "a"));
  }

  @Test
  void oneRecordCanHoldSeveralLines() {
    assertThat(read("{\"offset\":10,\"message\":\"ab\\nab\"}".getBytes(UTF_8)))
        .extracting(LogLine::message, LogLine::offset)
        .containsExactly(tuple("ab", 10L), tuple("ab", 13L));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{4}[Hardware Error]: memory",
        "{'loss': 0.3}",
        "",
        "\0\0\0\0\0after a hole",
        "caf\u00e9"
      })
  void oddTextIsStillText(String text) {
    assertThat(read(text.getBytes(ISO_8859_1))).extracting(LogLine::message).containsExactly(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"message\": \"cut                              | broken JSON",
        "{\"message\": \"x\"} {}                         | more text follows",
        "{\"message\": \"x\", \"rank\": 1e9999999999}     | exponent is out of range",
        "{\"level\": \"info\"}                            | no text under 'message'",
        "{\"message\": \"x\", \"@timestamp\": \"today\"}  | the timestamp 'today'",
        "{\"message\": \"x\", \"@timestamp\": 1e99999999} | the timestamp",
        "{\"message\": \"x\", \"rank\": -1}               | the rank '-1'"
      })
  void saysWhyARecordIsUndecodable(String record, String reason) {
    assertThatThrownBy(() -> read(record.getBytes(UTF_8)))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining(reason);
  }

  @Test
  void binaryAndMissingValuesAreUndecodable() {
    assertThatThrownBy(
            () ->
                read(
                    "\n\u0020\u0012 an OTLP protobuf with a long and readable body"
                        .getBytes(UTF_8)))
        .hasMessageContaining("otlp_json");
    assertThatThrownBy(() -> read(new byte[] {-1, -2, 1, 2})).hasMessageContaining("binary");
    assertThatThrownBy(() -> read(null)).hasMessageContaining("no value");
  }

  private List<LogLine> read(byte[] value) {
    return reader.read(null, Map.of(), value, TIME);
  }
}
