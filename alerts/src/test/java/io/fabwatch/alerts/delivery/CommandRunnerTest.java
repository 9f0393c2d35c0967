package io.fabwatch.alerts.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandRunnerTest {
  private final CommandRunner runner = new CommandRunner(Duration.ofMinutes(1));
  @TempDir Path folder;

  @Test
  void argumentsAndInputArriveUntouched() throws Exception {
    var record = folder.resolve("record");
    var script = "{ printf '<%s>' \"$@\"; cat; } > \"$0\"";

    var result =
        runner.run(
            List.of("/bin/sh", "-c", script, record.toString(), "a b; $HOME", "*", ""), "hi");

    assertThat(result.succeeded()).isTrue();
    assertThat(record).hasContent("<a b; $HOME><*><>hi");
  }

  @Test
  void aFailureComesWithTheStartOfItsOutput() throws Exception {
    var result =
        runner.run(List.of("/bin/sh", "-c", "echo no such node >&2; seq 99999; exit 3"), "");

    assertThat(result.succeeded()).isFalse();
    assertThat(result.failure()).startsWith("exit code 3: no such node 1 2").hasSizeLessThan(1100);
  }

  @Test
  void aProgramThatIsGoneIsAFailure() throws Exception {
    assertThat(runner.run(List.of(folder.resolve("gone").toString()), "").failure())
        .contains("gone");
  }

  @Test
  void aCommandThatHangsIsKilledWithItsChildren() throws Exception {
    var pid = folder.resolve("pid");

    var result =
        new CommandRunner(Duration.ofSeconds(2))
            .run(
                List.of("/bin/sh", "-c", "sleep 600 & echo $! > \"$0\"; wait", pid.toString()), "");

    assertThat(result.failure()).isEqualTo("killed after 2 s");
    var child = ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()));
    // A process that is dead but not yet reaped has no command.
    for (int i = 0; i < 100 && child.flatMap(each -> each.info().command()).isPresent(); i++) {
      TimeUnit.MILLISECONDS.sleep(100);
    }
    assertThat(child.flatMap(each -> each.info().command())).isEmpty();
  }
}
