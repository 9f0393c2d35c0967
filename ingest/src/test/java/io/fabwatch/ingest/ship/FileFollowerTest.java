package io.fabwatch.ingest.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileFollowerTest extends FollowedFolder {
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
  void foldersWithLatin1NamesAreShippedApartAndResumed() throws IOException {
    var files = new ArrayList<Path>();
    for (String name : List.of("caf%E8", "caf%E9")) {
      files.add(Files.createDirectory(Path.of(URI.create(folder.toUri() + name))).resolve("a.out"));
      append(files.get(files.size() - 1), "a\n");
    }
    poll();
    restart();
    append(files.get(1), "b\n");
    poll();

    assertThat(lines())
        .containsExactly("caf\u00e8/a.out a", "caf\u00e9/a.out a", "caf\u00e9/a.out b");
    assertThat(follower.complained()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fd377a585a00", "1f8b0800000000000003ffff", "28b52ffdffffffff"})
  void anArchiveThatCannotBeUnpackedIsReportedAndNotSentAsText(String bytes) throws IOException {
    Files.write(log, HexFormat.of().parseHex(bytes + "0a"));
    follower.poll(now, true);

    assertThat(shipped).isEmpty();
    assertThat(follower.complained()).isTrue();
  }

  @Test
  void aLinkThatCannotBeFollowedIsReported() throws IOException {
    Files.createSymbolicLink(log, log);
    poll();

    assertThat(follower.complained()).isTrue();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsNamedWithItsCause() throws IOException {
    var next = Files.createSymbolicLink(folder.resolve("state.next"), Path.of("/dev/full"));
    append(log, "a\n");

    assertThatThrownBy(this::poll)
        .hasMessage("cannot write " + next)
        .hasRootCauseMessage("No space left on device");
  }

  @Test
  void aDamagedCheckpointIsAnErrorThatNamesIt() throws IOException {
    Files.writeString(folder.resolve("state"), "{");

    assertThatThrownBy(this::restart)
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("state: not a shipper's state");
  }
}
