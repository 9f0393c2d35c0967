package io.fabwatch.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Cli;
import io.fabwatch.ingest.examples.CrayMpichOutput;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code analyze} makes of files that hold no failure. */
class AnalyzeInputsTest {
  private static final String ABORT =
      String.join("\n", CrayMpichOutput.burst("7", 20, Instant.parse("2025-03-04T05:06:07Z")));
  private static final String SLOW = "gpu07:311:402 [3] NCCL INFO Using network Socket\n";

  @TempDir Path folder;

  static Stream<Arguments> binaries() throws IOException {
    var picture = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", picture);
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(random(4000));
    }
    return Stream.of(
        Arguments.of("a picture", picture.toByteArray()),
        Arguments.of(
            "a library that holds error messages", ("\177ELF\2\1\1\0\n" + ABORT).getBytes(UTF_8)),
        Arguments.of("a few random bytes", random(200)),
        Arguments.of("many random bytes", random(300_000)),
        Arguments.of("packed random bytes", packed.toByteArray()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("binaries")
  void whatIsNotTextIsRefusedAndGetsNoAnswer(String what, byte[] bytes) throws IOException {
    var file = Files.write(folder.resolve("slurm-7.out"), bytes);

    for (var given : List.of(file, folder)) {
      var run = Cli.run("analyze", given);
      assertThat(run.exit()).isEqualTo(2);
      assertThat(run.err()).contains("slurm-7.out: this is", "not text");
      assertThat(run.out()).isEmpty();
    }
  }

  @Test
  void besideLogsItIsSkippedAndCountsNoLines() throws IOException {
    Files.write(folder.resolve("plot.png"), random(5000));
    Files.writeString(folder.resolve("slurm-7.out"), ABORT);

    var run = Cli.run("analyze", "--format", "json", folder).succeeded();

    assertThat(run.err()).contains("plot.png: this is binary data, not text; skipped");
    assertThat(run.json().path("incidents")).hasSize(1);
    assertThat(run.json().at("/lines/in").asLong()).isEqualTo(ABORT.lines().count());
    assertThat(Cli.run("analyze", "--format", "html", folder).out()).contains("plot.png");
  }

  @Test
  void aJobThatPrintedGarbageFirstKeepsItsErrors() throws IOException {
    var log = Files.write(folder.resolve("slurm-7.out"), random(20_000));
    Files.writeString(log, "\n" + ABORT, StandardOpenOption.APPEND);

    assertThat(Cli.run("analyze", log).succeeded().out()).contains("job-wide");
  }

  @Test
  void progressBarsColoursAndHolesAreText() throws IOException {
    var log =
        Files.writeString(
            folder.resolve("train.log"),
            "\0".repeat(500) + "\033[1m1/9\033[0m\b\b\b\007\r".repeat(50));

    assertThat(Cli.run("analyze", log).succeeded().out()).contains("No fabric error");
  }

  @Test
  void aSlowJobHasItsFindingInEveryFormat() throws IOException {
    var log = Files.writeString(folder.resolve("slurm-8.out"), SLOW);

    var json = Cli.run("analyze", "--format", "json", log).succeeded().json();

    assertThat(json.path("incidents")).isEmpty();
    assertThat(json.at("/findings/0/effect").asText()).isEqualTo("slow");
    assertThat(json.at("/findings/0/job").asText()).isEqualTo("8");
    assertThat(Cli.run("analyze", log).out()).contains("slow: NCCL uses TCP sockets");
    assertThat(Cli.run("analyze", "--format", "html", log).out())
        .contains("Findings", "NCCL uses TCP sockets")
        .doesNotContain("run it again");
  }

  private static byte[] random(int length) {
    var bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }
}
