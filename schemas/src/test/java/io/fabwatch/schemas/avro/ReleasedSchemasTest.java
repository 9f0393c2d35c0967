package io.fabwatch.schemas.avro;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.schemas.Undecodable;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.DecoderFactory;
import org.apache.avro.message.BinaryMessageEncoder;
import org.junit.jupiter.api.Test;

/** The test resources hold two earlier versions of Probe, and none of the current one. */
class ReleasedSchemasTest {
  public record Cable(String serial, int metres) {}

  public record Probe(String host, long errors, Cable cable, String note) {}

  private final AvroCodec codec =
      new AvroCodec(
          AvroSchemas.PUBLIC.with(
              "example",
              AvroSchemas.schema("Cable", Cable.class),
              AvroSchemas.schema("Probe", Probe.class)),
          null);

  @Test
  void dataOfEveryReleasedVersionIsRead() throws IOException {
    assertThat(
            codec.readAny(
                written(
                    1, "Probe", "{'host':'n1','dropped':true,'errors':3,'cable':{'serial':'a'}}")))
        .isEqualTo(new Probe("n1", 3, new Cable("a", 2), null));
    assertThat(
            codec.read(
                written(2, "Probe", "{'host':'n1','errors':3,'cable':{'serial':'a','metres':30}}"),
                Probe.class))
        .isEqualTo(new Probe("n1", 3, new Cable("a", 30), null));
  }

  @Test
  void aTypeThatIsGoneIsNamed() {
    assertThatThrownBy(() -> codec.readAny(written(1, "Gone", "{}")))
        .isInstanceOf(Undecodable.class)
        .hasMessageContaining("example.Gone");
  }

  /** By Avro's own encoder. */
  private static byte[] written(int version, String name, String json) throws IOException {
    try (var in = AvroSchemas.open("example", "released/" + version)) {
      var union = new Schema.Parser().parse(in);
      var schema = union.getTypes().get(union.getIndexNamed("example." + name));
      var value =
          new GenericDatumReader<>(schema)
              .read(null, DecoderFactory.get().jsonDecoder(schema, json.replace('\'', '"')));
      return new BinaryMessageEncoder<>(GenericData.get(), schema).encode(value).array();
    }
  }
}
