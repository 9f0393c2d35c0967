package io.fabwatch.app.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HookConfigTest {
  @TempDir Path folder;

  @Test
  void bothHooksAreOffByDefault() {
    assertThat(new HookConfig(Config.load(null, Map.of())).policy().isOn()).isFalse();
  }

  @Test
  void aShellMayTakeValuesAsArguments() throws IOException {
    var hooks = load("{drain.command: [/bin/sh, -c, 'echo ${x} \"$1\"', sh, '{node}']}");

    hooks.requirePrograms();
    assertThat(hooks.policy().isOn()).isTrue();
    assertThat(hooks.policy().clusters()).containsExactly("alps");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{drain.command: '/bin/echo {node}'} | must be a list",
        "{drain.command: [scontrol, '{node}']} | absolute path",
        "{drain.command: ['/bin/{node}']} | absolute path",
        "{drain.command: [/bin/echo]} | must name the {node}",
        "{drain.command: [/bin/echo, '{host}']} | has no {host}; it has [{node}, {cluster}",
        "{notify.command: [/bin/echo, '{node}']} | has no {node}",
        "{drain.command: [/usr/bin/env, bash, -ec, 'x {node}']} | would let a shell read {node}",
        "{drain.command: [/no/such, '{node}']} | cannot run",
        "{notify.command: [/bin/echo, '{url}']} | 'alerts.console-url' must be set",
        "{clusters: [a, b], drain.command: [/bin/echo, '{node}']} | must name the {cluster}",
        "{drain: {command: [/bin/echo, '{node}'], nodes-per-hour: 0}} | from 1 to",
        "{drain: {command: [/bin/echo, '{node}'], dry-run: yes}} | true or false",
        "{drain: {command: [/bin/echo, '{node}'], system-logs: [/a, '', /b]}} | must list paths",
        "{timeout: 10m} | at most 2m"
      })
  void aMistakeIsNamedWithItsLine(String yaml, String complaint) {
    assertThatThrownBy(
            () -> {
              var hooks = load(yaml);
              hooks.policy();
              hooks.runner();
              hooks.requirePrograms();
            })
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("site.yaml:2", complaint);
  }

  private HookConfig load(String hooks) throws IOException {
    var file = Files.writeString(folder.resolve("site.yaml"), "cluster: alps\nhooks: " + hooks);
    return new HookConfig(Config.load(file.toString(), Map.of()));
  }
}
