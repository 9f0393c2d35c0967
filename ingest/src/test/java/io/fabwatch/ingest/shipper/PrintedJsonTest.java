package io.fabwatch.ingest.shipper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** JSON that a job prints is its text, and only a shipper's JSON is a record. */
class PrintedJsonTest {
  private static final Times UTC = new Times(ZoneOffset.UTC);
  private static final Instant TIME = Instant.parse("2025-03-04T05:06:07Z");
  private static final String OWN = "/scratch/slurm-100.out";
  private static final String KERNEL =
      json("{'cluster':'b','host':'n1','file':'/var/log/messages','message':'a'}");
  private static final String METRIC = json("{'@timestamp':'2025-03-04T05:06:07Z','loss':0.3}");

  private final RecordReader reader =
      new RecordReader(new AvroCodec(AvroSchemas.PUBLIC, null), UTC, FileNames.DEFAULT);

  @ParameterizedTest
  @ValueSource(strings = {OWN, "solver.o100", "slurm-100_7.out.gz"})
  void allOfAJobsFileIsText(String name) {
    var file = new FileRecords(name, FileNames.DEFAULT, UTC);

    assertThat(List.of("[", KERNEL, METRIC, json("{'message':")))
        .allSatisfy(line -> assertThat(file.unwrap(line, TIME)).isEmpty());
  }

  @Test
  void aProgramsOwnJsonIsTextInAnyFile() {
    var first = new FileRecords("train.log", FileNames.DEFAULT, UTC);
    var later = new FileRecords("train.log", FileNames.DEFAULT, UTC);
    later.unwrap(json("{'msg':'starting'}"), TIME);

    assertThat(first.unwrap(METRIC, TIME)).isEmpty();
    assertThat(later.unwrap(METRIC, TIME)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dump", "slurm-100.jsonl", "slurm-100.out.json.gz"})
  void aFileOfShippersRecordsIsUnwrappedAndChecked(String name) {
    var file = new FileRecords(name, FileNames.DEFAULT, UTC);

    assertThat(file.unwrap(KERNEL, TIME).orElseThrow())
        .extracting(LogLine::host)
        .containsExactly("n1");
    assertThatThrownBy(() -> file.unwrap(METRIC, TIME)).hasMessageStartingWith("JSON with no text");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'host':'n1','file':'/var/log/messages','message':'a'}",
        "{'file':'/scratch/slurm-200.out','message':'a'}",
        "{'job':'200','message':'a'}",
        "{'job':'100','file':'slurm-200.out','cluster':'b','message':'a'}",
        "tail,path=/var/log/messages,host=n1 value='a' 1741064767"
      })
  void aPlainShippersKeyOutranksWhatTheLineClaims(String line) {
    assertThat(read(Map.of(), line))
        .containsExactly(new LogLine(null, null, null, OWN, null, null, null, json(line)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'job':'200'", "'cluster':'b'"})
  void andItsHeadersDoEvenIfTheLineKnowsItsFile(String claim) {
    var line = "{'file':'" + OWN + "'," + claim + ",'message':'a'}";

    assertThat(read(Map.of("file", OWN, "cluster", "a"), line))
        .extracting(LogLine::cluster, LogLine::job, LogLine::message)
        .containsExactly(tuple("a", null, json(line)));
  }

  @Test
  void aJsonShipperMayKnowTheJobBetterThanTheFilesName() {
    assertThat(read(Map.of("trace", "x"), "{'file':'" + OWN + "','job':'108.0','message':'a'}"))
        .extracting(LogLine::job, LogLine::message)
        .containsExactly(tuple("108.0", "a"));
  }

  private List<LogLine> read(Map<String, String> headers, String line) {
    return reader.read(OWN, headers, json(line).getBytes(UTF_8), TIME);
  }

  private static String json(String text) {
    return text.replace('\'', '"');
  }
}
