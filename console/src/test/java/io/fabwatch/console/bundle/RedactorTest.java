package io.fabwatch.console.bundle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedactorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Alice, ALICE and run2alice_x | [user-1], [user-1] and run2[user-1]_x
          analysis by ana, anaRun and ana7 | analysis by [user-1], [user-1]Run and [user-1]7
          mark: a benchmark | [user-1]: a benchmark
          u10 is not u1 | u10 is not [user-1]
          job my big run failed | job [job-name-1] failed
          open(/p/alice/a.c:12), ~/b, ./c, d/e and f.py. | open([path-1]:12), [path-2], [path-3], [path-4] and [path-5].
          File "/p/a b/c d", PATH=/x:/y | File "[path-1]", PATH=[path-2]:[path-3]
          /p/my big run/out | [path-1]
          %2Fp%2Fsecret | [path-1]
          /home/carol/x, so ask Carol | [path-1], so ask [user-1]
          uid=7(dave) erin@login USER=fay | uid=7([user-1]) [user-2]@login USER=[user-3]
          İ then alice | İ then [user-1]
          """)
  void replaces(String text, String redacted) {
    assertThat(redact(text)).isEqualTo(redacted);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error)",
        "NET/IB : Got completion from peer 10.0.0.1<4711> with error 12, mlx5_0:1",
        "req@ffff8810 on mlx5_0:1/RoCE",
        "MF0;leaf1:MQM8700/U2 port 7",
        "[mpiexec@n1] /dev/cxi0 at 200 Gb/s, 2/4 ranks, I/O on 2025/05/01"
      })
  void keepsWhatAVendorNeeds(String text) {
    assertThat(redact(text)).isEqualTo(text);
  }

  private static String redact(String text) {
    var redactor = new Redactor();
    List.of("alice", "ana", "u1").forEach(user -> redactor.add(Redactor.Secret.USER, user));
    List.of("my big run", "output", "1")
        .forEach(name -> redactor.add(Redactor.Secret.JOB_NAME, name));
    redactor.addOtherUser("mark");
    redactor.learnFrom(text);
    return redactor.text(text);
  }
}
