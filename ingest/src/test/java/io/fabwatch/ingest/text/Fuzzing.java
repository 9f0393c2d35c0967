package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.time.ZoneId;
import java.util.stream.Stream;

/** What the fuzz targets share. They run only under {@code .ci/fuzz}. */
public final class Fuzzing {
  public static final Instant NOW = Instant.parse("2025-03-04T05:06:07Z");
  public static final Times TIMES = new Times(ZoneId.of("Europe/Zurich"));

  private Fuzzing() {}

  /** First inputs, written with {@code '} for {@code "}. */
  public static Stream<byte[]> seeds(String... texts) {
    return Stream.of(texts).map(text -> text.replace('\'', '"').getBytes(UTF_8));
  }

  public static String text(byte[] data) {
    return Encoding.BYTES.decode(data, 0, data.length);
  }

  /** Anything else that {@code reading} throws is a finding, as is a refusal with no reason. */
  public static void allowing(Class<? extends RuntimeException> refusal, Runnable reading) {
    try {
      reading.run();
    } catch (RuntimeException e) {
      if (e.getClass() != refusal || e.getMessage() == null) {
        throw e;
      }
    }
  }
}
