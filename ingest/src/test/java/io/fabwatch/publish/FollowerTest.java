package io.fabwatch.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.event.LogLine;
import io.fabwatch.input.BadInput;
import io.fabwatch.input.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowerTest implements Shipment {
  @TempDir Path folder;

  private final List<LogLine> unflushed = new ArrayList<>();
  private final List<LogLine> shipped = new ArrayList<>();
  private boolean brokerDown;
  private Instant now = Instant.parse("2025-03-04T10:00:00Z");
  private Path log;
  private String pattern;
  private Checkpoint checkpoint;
  private Follower follower;

  @BeforeEach
  void start() throws IOException {
    log = folder.resolve("job.out");
    pattern = folder + "/**/*.out";
    restart();
  }

  @AfterEach
  void stop() throws IOException {
    checkpoint.close();
  }

  @Test
  void followsNewFilesAndNewLinesWithTheirOffsets() throws IOException {
    append(log, "a\r\n");
    poll();
    append(log, "b\r\n");
    append(Files.createDirectories(folder.resolve("deep/er")).resolve("other.out"), "c\n");
    append(folder.resolve("ignored.txt"), "d\n");
    poll();

    assertThat(shipped)
        .extracting(
            line -> folder.relativize(Path.of(line.file())).toString(),
            LogLine::offset,
            LogLine::message)
        .containsExactly(
            tuple("job.out", 0L, "a"),
            tuple("job.out", 3L, "b"),
            tuple("deep/er/other.out", 0L, "c"));
  }

  @Test
  void resumesWhereItStopped() throws IOException {
    append(log, "a\n");
    poll();
    restart();
    append(log, "b\n");

    assertThat(poll()).containsExactly("a", "b");
  }

  @Test
  void anUnfinishedLineWaitsThenGoesAndGoesAgainWhole() throws IOException {
    append(log, "half");
    assertThat(poll()).isEmpty();
    now = now.plusSeconds(10);
    poll();
    restart();
    now = now.plusSeconds(10);
    assertThat(poll()).containsExactly("half");

    append(log, " and the rest\n");
    assertThat(poll()).containsExactly("half", "half and the rest");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x\n", "same size\n", "longer than it was\n"})
  void startsOverAfterTruncationEvenIfTheFileHasRegrown(String rewritten) throws IOException {
    append(log, "first run\n");
    poll();
    Files.writeString(log, rewritten);
    Files.setLastModifiedTime(log, FileTime.from(now));

    assertThat(poll()).containsExactly("first run", rewritten.strip());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void drainsARenamedFileBeforeItsSuccessor(boolean whileStopped) throws IOException {
    append(log, "a\n");
    poll();
    append(log, "b\n");
    var rotated = Files.move(log, folder.resolve("yesterday"));
    append(log, "a\nc\n");
    if (whileStopped) {
      restart();
    }
    poll();
    append(rotated, "late\n");

    assertThat(poll()).containsExactly("a", "b", "a", "c", "late");
    assertThat(shipped).extracting(LogLine::file).containsOnly(log.toString());
  }

  @Test
  void drainsTheCopyOfCopytruncateAndSendsNoLineTwice() throws IOException {
    pattern = log + "*";
    restart();
    append(log, "a\n");
    poll();
    append(log, "b\n");
    Files.copy(log, folder.resolve("job.out.1"));
    Files.writeString(log, "c\n");

    assertThat(poll()).containsExactly("a", "b", "c");
  }

  @Test
  void linesThatKafkaDidNotTakeAreSentAgain() throws IOException {
    append(log, "a\n");
    brokerDown = true;
    assertThatThrownBy(this::poll).hasMessage("down");
    brokerDown = false;

    assertThat(poll()).containsExactly("a");
  }

  @Test
  void unwrapsJsonLinesAndPassesBrokenOnesOn() throws IOException {
    append(log, "{\"file\":\"slurm-7.out\",\"host\":\"n1\",\"message\":\"a\"}\n{\"message\":\n");
    poll();

    assertThat(shipped)
        .extracting(LogLine::file, LogLine::host, LogLine::message)
        .containsExactly(
            tuple("slurm-7.out", "n1", "a"), tuple(null, null, "undecodable {\"message\":"));
  }

  @Test
  void aDamagedCheckpointIsAnErrorThatNamesIt() throws IOException {
    Files.writeString(folder.resolve("state"), "{");

    assertThatThrownBy(this::restart)
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("state: not a shipper's state");
  }

  private void restart() throws IOException {
    if (checkpoint != null) {
      checkpoint.close();
    }
    checkpoint = new Checkpoint(folder.resolve("state"));
    follower =
        new Follower(
            List.of(new Glob(pattern)),
            checkpoint,
            this,
            name ->
                new LineSender(
                    this,
                    new LogLine(null, null, null, name, null, null, null, ""),
                    new Times(ZoneOffset.UTC)));
  }

  private List<String> poll() throws IOException {
    now = now.plusSeconds(1);
    follower.poll(now, false);
    return shipped.stream().map(LogLine::message).toList();
  }

  private static void append(Path file, String text) throws IOException {
    Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  @Override
  public void line(LogLine line) {
    unflushed.add(line);
  }

  @Override
  public void text(String file, String text) {
    line(LogLine.plain("undecodable " + text));
  }

  @Override
  public void flush() {
    var batch = List.copyOf(unflushed);
    unflushed.clear();
    if (brokerDown) {
      throw new IllegalStateException("down");
    }
    shipped.addAll(batch);
  }
}
