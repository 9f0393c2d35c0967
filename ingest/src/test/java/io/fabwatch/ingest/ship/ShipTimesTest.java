package io.fabwatch.ingest.ship;

import static org.assertj.core.api.Assertions.assertThat;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which lines {@code ship} gives a timestamp. */
class ShipTimesTest implements LineDestination {
  private static final Instant START = Instant.parse("2025-03-04T10:00:00Z");

  @TempDir Path folder;

  private final List<String> shipped = new ArrayList<>();
  private Path log;
  private Checkpoint checkpoint;
  private FileFollower follower;

  @BeforeEach
  void start() throws IOException {
    log = folder.resolve("job.out");
    checkpoint = new Checkpoint(folder.resolve("state"));
    restart();
  }

  @AfterEach
  void stop() throws IOException {
    checkpoint.close();
  }

  @Test
  void onlyALineThatWasSeenBeingAppendedIsStamped() throws IOException {
    writeAndPoll("found\n", 0);
    writeAndPoll("appended\nunfinished", 1);
    writeAndPoll("", 10);
    Files.writeString(folder.resolve("copy.out"), "copied\n");
    writeAndPoll("", 11);

    assertThat(shipped).containsExactly("found", "appended at 1", "unfinished at 10", "copied");
  }

  @Test
  void aLongSilenceOfTheFileDoesNotEndTheWatch() throws IOException {
    for (int second = 0; second < 600; second += 30) {
      writeAndPoll("", second);
    }
    writeAndPoll("appended\n", 600);

    assertThat(shipped).containsExactly("appended at 600");
  }

  @Test
  void whatWasWrittenWhileTheShipperWasAwayIsNotStamped() throws IOException {
    writeAndPoll("", 0);
    restart();
    writeAndPoll("while stopped\n", 1);
    writeAndPoll("while stalled\n", 3600);
    writeAndPoll("appended\n", 3601);

    assertThat(shipped).containsExactly("while stopped", "while stalled", "appended at 3601");
  }

  @Test
  void aFileThatIsOverwrittenIsFoundAnew() throws IOException {
    writeAndPoll("a\n", 0);
    Files.writeString(log, "an old file\n");
    writeAndPoll("", 1);

    assertThat(shipped).containsExactly("a", "an old file");
  }

  @Test
  void anotherShippersRecordIsLeftAsItIs() throws IOException {
    writeAndPoll("", 0);
    writeAndPoll("{\"file\":\"slurm-7.out\",\"message\":\"a\"}\n", 1);

    assertThat(shipped).containsExactly("a");
  }

  @Test
  void aPipeIsFreshOnceItsWriterHasPaused() throws IOException {
    Files.writeString(log, "a\nb\nc\nd\n");
    // The clock is read before and after each line. Sending "a" is slow, which is no pause.
    var seconds = Stream.of(0, 5, 5, 5, 9, 9, 9, 9).map(START::plusSeconds).iterator();
    try (var pipe = TextFile.open(log.toString())) {
      sender("stdin").sendPipe(pipe, seconds::next);
    }

    assertThat(shipped).containsExactly("a", "b", "c at 9", "d at 9");
  }

  private void restart() throws IOException {
    follower =
        new FileFollower(List.of(new Glob(folder + "/*.out")), checkpoint, this, this::sender);
  }

  private LineSender sender(String name) {
    return new LineSender(
        this,
        new LogLine(null, null, null, name, null, null, null, ""),
        new Times(ZoneOffset.UTC),
        FileNames.DEFAULT);
  }

  private void writeAndPoll(String text, int second) throws IOException {
    Files.writeString(log, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    follower.poll(START.plusSeconds(second), false);
  }

  @Override
  public void line(LogLine line) {
    var stamp = line.timestamp();
    shipped.add(
        line.message()
            + (stamp == null ? "" : " at " + (stamp.getEpochSecond() - START.getEpochSecond())));
  }

  @Override
  public void text(String file, String text) {
    shipped.add("undecodable " + text);
  }

  @Override
  public void flush() {}
}
