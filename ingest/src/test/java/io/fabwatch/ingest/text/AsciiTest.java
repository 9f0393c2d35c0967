package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AsciiTest {
  @Test
  void stopsAtEveryOtherByteInEveryPlace() {
    for (int value = 0; value < 256; value++) {
      for (int place = 1; place < 20; place++) {
        byte[] bytes = " ".repeat(21).getBytes(UTF_8);
        bytes[0] = '\n';
        bytes[place] = (byte) value;

        assertThat(Ascii.skip(bytes, 1, 20)).isEqualTo(value < ' ' || value > 127 ? place : 20);
      }
    }
  }
}
