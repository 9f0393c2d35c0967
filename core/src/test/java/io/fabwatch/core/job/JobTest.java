package io.fabwatch.core.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class JobTest {
  @Test
  void partsThatTogetherPassTheHostlistLimitAreNotJoined() {
    var first = part("7+0", "a[1-200000]");

    assertThat(first.withParts(List.of(first, part("7+1", "b1"))).nodes())
        .isEqualTo("a[1-200000],b1");
    assertThat(first.withParts(List.of(first, part("7+1", "b[1-200000]"))).nodes())
        .isEqualTo("a[1-200000]");
  }

  private static Job part(String id, String nodes) {
    return new Job("c", id, null, null, null, null, null, null, Instant.EPOCH, null, nodes, null);
  }
}
