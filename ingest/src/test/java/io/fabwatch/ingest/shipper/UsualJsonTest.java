package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The short cut must never disagree with the general parser. */
class UsualJsonTest {
  private static final Instant NOW = Instant.parse("2025-03-04T05:06:07Z");
  private static final ShipperJson JSON = new ShipperJson(new Times(ZoneOffset.UTC));
  private static final List<String> RECORDS =
      Stream.of(
              "{'@timestamp':'2025-03-04T05:06:07.123Z','host':'n1','file':'/a/b','offset':70,'message':'x y'}",
              "{ 'msg': 'Input\\/output \\'error\\'\\t\\\\', 'hostname': 'n2', '$!': { 'metadata': { 'fileoffset': '0' } } }\n",
              "{'log':{'offset':12,'file':{'path':'p'}},'agent':{'a':{},'host':'no'},'message':'m','host':{'name':'h'}}",
              "{'log':{'offset':1},'log':'twice','host':'a','host':{},'rank':7,'resourceLogs':{}}",
              "{'log':{'offset':1},'log':'twice','host':'a','host':{},'rank':7,'fields':{'job':'9'}}",
              "{'__REALTIME_TIMESTAMP':1741064767000000,'MESSAGE':42,'job':''}")
          .map(record -> record.replace('\'', '"'))
          .toList();

  @Test
  void itTakesWhatShippersSend() {
    assertThat(JSON.readUsual(RECORDS.get(1).getBytes(UTF_8), NOW))
        .isEqualTo(
            new LogLine(null, null, "n2", null, 0L, null, null, "Input/output \"error\"\t\\"));
  }

  @Test
  void onDamagedRecordsItAgreesOrGivesUp() {
    var random = new Random(1);
    var characters = "{}[]\":,\\/ \t\n\0\177é-.0019eunrt";
    int taken = 0;
    for (int i = 0; i < 50_000; i++) {
      var text = new StringBuilder(RECORDS.get(i % RECORDS.size()));
      for (int edits = random.nextInt(4); edits > 0 && !text.isEmpty(); edits--) {
        int at = random.nextInt(text.length());
        int end = random.nextInt(20) == 0 ? text.length() : at + random.nextInt(2);
        int pick = random.nextInt(characters.length());
        text.replace(at, end, characters.substring(pick, pick + random.nextInt(2)));
      }
      var usual =
          outcome(
              () ->
                  Stream.ofNullable(JSON.readUsual(text.toString().getBytes(UTF_8), NOW)).toList());
      if (!usual.equals(List.of())) {
        taken++;
        assertThat(usual).as("%s", text).isEqualTo(outcome(() -> JSON.read(text.toString(), NOW)));
        assertThat(ShipperJson.resembles(text.toString())).isTrue();
      }
    }
    assertThat(taken).isBetween(10_000, 40_000);
  }

  private static Object outcome(Supplier<List<LogLine>> reading) {
    try {
      return reading.get();
    } catch (Undecodable e) {
      return e.getMessage();
    }
  }
}
