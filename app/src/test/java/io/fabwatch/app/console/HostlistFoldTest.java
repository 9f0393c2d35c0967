package io.fabwatch.app.console;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.console.html.Ui;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HostlistFoldTest {
  @Test
  void aLongHostlistIsFoldedAndCanBeCopiedWhole() {
    var hosts = IntStream.range(0, 100).mapToObj(n -> "rack" + n + "-n1").collect(joining(","));

    assertThat(Ui.hostlist(hosts).render()).contains("<details>", "data-copy=\"" + hosts + "\"");
    assertThat(Ui.hostlist("n[1-9]").render()).contains("n[1-9]").doesNotContain("<details>");
  }
}
