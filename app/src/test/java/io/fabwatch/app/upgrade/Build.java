package io.fabwatch.app.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.app.testbed.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A build of fabwatch, known only by its commands. Logs go to {@code target/upgrade}. */
record Build(String name, Path jar, Path config) {
  static Build released(String commit, Path config) {
    var home = Path.of(System.getProperty("user.home"), ".cache").toString();
    var cache = Path.of(System.getenv().getOrDefault("XDG_CACHE_HOME", home));
    var jar = cache.resolve("fabwatch/releases/" + commit + "/fabwatch.jar");
    Programs.require(Files.exists(jar), "run .ci/release, which builds " + jar);
    return new Build(commit, jar, config);
  }

  static Build current(Path config) {
    return new Build("current", Path.of("target/fabwatch.jar").toAbsolutePath(), config);
  }

  /** Runs a command to its successful end, and returns what it printed. */
  String run(Object... arguments) throws Exception {
    return Programs.run("", command(arguments));
  }

  Process start(Object... arguments) throws IOException {
    var logs = Files.createDirectories(Path.of("target/upgrade"));
    return new ProcessBuilder(command(arguments))
        .redirectErrorStream(true)
        .redirectOutput(logs.resolve(name + "-" + arguments[0] + ".log").toFile())
        .start();
  }

  /** With SIGTERM, as a service manager would. */
  static void stop(Process process) throws InterruptedException {
    assertThat(process.isAlive()).as("still running; see target/upgrade").isTrue();
    process.destroy();
    assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("stopped").isTrue();
  }

  private String[] command(Object... arguments) {
    return Stream.of(
            Stream.of(Programs.java("java"), "-Xmx512m", "-XX:TieredStopAtLevel=1"),
            Stream.of("-XX:+UseSerialGC", "-jar", jar),
            Stream.of(arguments),
            Stream.of("--config", config))
        .flatMap(words -> words.map(Object::toString))
        .toArray(String[]::new);
  }
}
