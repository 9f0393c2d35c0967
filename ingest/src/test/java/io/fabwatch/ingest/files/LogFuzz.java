package io.fabwatch.ingest.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.assemble.ParseOutput;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Fuzzing;
import io.fabwatch.ingest.text.NotText;
import io.fabwatch.ingest.text.TextFile;
import java.io.ByteArrayInputStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

class LogFuzz {
  private static final ParseSettings SETTINGS = ParseSettings.defaults(Catalogue.builtIn());

  /** The first example of every rule. */
  static Stream<byte[]> logs() {
    return SETTINGS.catalogue().families().stream()
        .flatMap(family -> family.rules().stream())
        .flatMap(rule -> rule.matches().stream().limit(1))
        .map(example -> example.text().getBytes(UTF_8));
  }

  @MethodSource
  @FuzzTest
  void logs(byte[] data) {
    ParseOutput output =
        new ParseOutput() {
          @Override
          public void event(Event event) {
            assertThat(event.rank() == null || event.rank() >= 0).isTrue();
          }

          @Override
          public void lines(LineOutcome outcome, long count) {}
        };
    Runnable reading =
        () -> {
          try (TextFile file =
              TextFile.of("slurm-7.out", new ByteArrayInputStream(data), 1 << 20)) {
            new FileParser(SETTINGS, output, complaint -> {}).parse(file, Fuzzing.NOW, null);
          }
        };
    Fuzzing.allowing(BadInput.class, () -> Fuzzing.allowing(NotText.class, reading));
  }
}
