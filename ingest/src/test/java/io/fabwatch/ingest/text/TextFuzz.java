package io.fabwatch.ingest.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.fabwatch.core.node.Hostlist;
import java.time.Instant;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class TextFuzz {
  static Stream<byte[]> times() {
    return Fuzzing.seeds(
        "2025-03-04T05:06:07.123+01:00",
        "Tue Mar  4 05:06:07 UTC 2025",
        "Feb 29 05:06",
        "0304 05:06:07.1",
        "1741064767.25",
        "5m");
  }

  @MethodSource
  @FuzzTest
  void times(byte[] data) {
    String text = Fuzzing.text(data);
    Instant time = Fuzzing.TIMES.read(text, Fuzzing.NOW);
    if (time != null) {
      assertThat(Fuzzing.TIMES.read(time.toString())).isEqualTo(time);
    }
    Times.duration(text).ifPresent(duration -> assertThat(duration).isPositive());
  }

  static Stream<byte[]> hostlists() {
    return Fuzzing.seeds("nid[0001-0003,0007],login1", "r[1-2]n[8-11]-ib");
  }

  @MethodSource
  @FuzzTest
  void hostlists(byte[] data) {
    String text = Fuzzing.text(data);
    Fuzzing.allowing(
        IllegalArgumentException.class,
        () -> assertThat(Hostlist.expand(text).size()).isEqualTo(Hostlist.count(text)));
    Fuzzing.allowing(
        IllegalArgumentException.class,
        () -> {
          if (Hostlist.count(text) < 1000) {
            Set<String> hosts = new TreeSet<>(Hostlist.expand(text));
            assertThat(new TreeSet<>(Hostlist.expand(Hostlist.compress(hosts)))).isEqualTo(hosts);
          }
        });
  }
}
