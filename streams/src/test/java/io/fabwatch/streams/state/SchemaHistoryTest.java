package io.fabwatch.streams.state;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.schemas.avro.RecordSchema;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds every schema, public or of state, to the versions that have been released. */
class SchemaHistoryTest {
  private static final String HOST = "{'name':'host','type':'string'}";
  private static final String RANK = "{'name':'rank','type':'int'}";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"fabwatch, ../schemas", "fabwatch.state, ."})
  void everySchemaIsRecordedAndCompatibleBothWays(String namespace, Path module)
      throws IOException {
    var history =
        new SchemaHistory(
            module.resolve("src/main/resources/avro/" + namespace.replace('.', '/') + "/released"),
            StateSchemas.SCHEMAS.all().stream()
                .<Schema>map(RecordSchema::schema)
                .filter(schema -> schema.getNamespace().equals(namespace))
                .toList());
    var words =
        new WordHistory(
            history.folder(),
            WordHistory.fields(StateSchemas.SCHEMAS, namespace),
            namespace.equals("fabwatch"));
    var version = Integer.getInteger(SchemaHistory.property(history.folder()));
    if (version != null) {
      history.write(version);
      words.write(version);
    }

    assertThat(history.faults()).isEmpty();
    assertThat(words.faults()).isEmpty();
  }

  @Test
  void aNewWordMustBeRecordedAndAnOldOneMustStay() throws IOException {
    probe(HOST).write(1);
    kinds(true, "node", "switch").write(1);

    assertThat(kinds(true, "switch", "node").faults()).isEmpty();
    assertThat(kinds(true, "node", "switch", "cable").faults())
        .singleElement()
        .asString()
        .contains("Probe.kind", "cable")
        .endsWith(SchemaHistory.command(folder, 2));
    probe(HOST).write(2);
    kinds(true, "host", "switch").write(2);
    assertThat(kinds(true, "host", "switch").faults())
        .singleElement()
        .asString()
        .contains("[node]", "cannot be removed or renamed");
  }

  @Test
  void anEnumOnAPublicTopicCannotGainAWord() throws IOException {
    probe(HOST).write(1);
    kinds(false, "open").write(1);
    probe(HOST).write(2);
    kinds(false, "open", "muted").write(2);

    assertThat(kinds(false, "open", "muted").faults())
        .singleElement()
        .asString()
        .contains("[muted]", "would reject");
  }

  private WordHistory kinds(boolean open, String... words) {
    return new WordHistory(
        folder, Map.of("Probe.kind", new WordHistory.Field(List.of(words), open)), true);
  }

  @Test
  void aCompatibleChangeMustBeRecorded() throws IOException {
    probe(HOST).write(1);
    var changed = probe(HOST, "{'name':'note','type':'string','default':''}");

    assertThat(changed.faults())
        .singleElement()
        .asString()
        .contains("[Probe]")
        .endsWith(SchemaHistory.command(folder, 2));
    changed.write(2);
    assertThat(changed.faults()).isEmpty();
  }

  @Test
  void anIncompatibleChangeFailsEvenIfItIsRecorded() throws IOException {
    probe(HOST, RANK).write(1);
    var added = probe(HOST, RANK, "{'name':'note','type':'string'}");

    assertThat(probe(HOST).faults())
        .singleElement()
        .asString()
        .contains("Readers of version 1", "rank");
    assertThat(probe(HOST, RANK.replace("int", "long")).faults())
        .singleElement()
        .asString()
        .contains("Readers of version 1");
    assertThat(new SchemaHistory(folder, List.of()).faults())
        .singleElement()
        .asString()
        .contains("cannot be removed");
    added.write(2);
    assertThat(added.faults())
        .singleElement()
        .asString()
        .contains("cannot read version 1", "note", "default");
  }

  private SchemaHistory probe(String... fields) {
    var json = "{'type':'record','name':'Probe','fields':[" + String.join(",", fields) + "]}";
    return new SchemaHistory(folder, List.of(new Schema.Parser().parse(json.replace('\'', '"'))));
  }
}
