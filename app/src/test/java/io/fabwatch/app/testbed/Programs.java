package io.fabwatch.app.testbed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Other people's programs, which some tests need. */
public final class Programs {
  private Programs() {}

  /** The program's path. Without it the test is skipped, except in CI, where it fails. */
  public static String require(String name, String remedy) {
    var found =
        Stream.concat(Stream.of(System.getenv("PATH").split(":")), Stream.of("/usr/sbin"))
            .map(folder -> Path.of(folder).resolve(name))
            .filter(Files::isExecutable)
            .findFirst();
    require(found.isPresent(), name + " was not found; " + remedy);
    return found.orElseThrow().toString();
  }

  public static void require(boolean present, String reason) {
    assertThat(present || System.getenv("CI") == null).as(reason).isTrue();
    assumeTrue(present, reason);
  }

  /** Runs a program to its successful end, and returns its standard output. */
  public static String run(String input, String... command) throws Exception {
    var process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (var in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    var output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(String.join(" ", command)).isZero();
    return output;
  }

  /** The packaged fabwatch, as a command line. */
  public static String[] fabwatch(String... arguments) {
    return Stream.concat(
            Stream.of(
                java("java"),
                "-Duser.timezone=UTC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                Path.of("target/fabwatch.jar").toAbsolutePath().toString()),
            Stream.of(arguments))
        .toArray(String[]::new);
  }

  public static String java(String tool) {
    return Path.of(System.getProperty("java.home"), "bin", tool).toString();
  }
}
