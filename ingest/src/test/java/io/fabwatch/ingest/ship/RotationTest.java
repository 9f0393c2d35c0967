package io.fabwatch.ingest.ship;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file is sent once, under its first name, whatever happens to it. */
class RotationTest extends FollowedFolder {
  private Path logs;

  @BeforeEach
  void followEverything() throws IOException {
    logs = Files.createDirectory(folder.resolve("logs"));
    log = logs.resolve("job.out");
    follow("**");
  }

  /** Steps on files, as in {@code mv job.out job.out.1; gzip job.out.1 job.out.1.gz}. */
  static Stream<Arguments> histories() {
    var histories =
        List.of(
            "gzip job.out job.out.gz",
            "gzip job.out job.out.zst",
            "mv job.out job.out.1; gzip job.out.1 job.out.1.gz",
            "mv job.out job.out.1; mv job.out.1 job.out.2; gzip job.out.2 job.out.2.gz",
            "gzip job.out job.out.1.gz; mv job.out.1.gz job.out.2.gz",
            "mv job.out job.out-20250304; gzip job.out-20250304 job.out-20250304.gz",
            "mv job.out job.1.out; gzip job.1.out job.1.out.gz",
            "cp job.out job.out.1; truncate job.out; gzip job.out.1 job.out.1.gz",
            "mv job.out done/job.out",
            "mv job.out done/other",
            "mv job.out old/job.out.1; gzip old/job.out.1 old/job.out.1.gz",
            "gzip job.out job.out.gz; gunzip job.out.gz job.out",
            "symlink job.out a-link",
            "link job.out a-link; rm job.out");
    return histories.stream()
        .flatMap(
            history ->
                Stream.of("**", "job.out", "**/*.out")
                    // One file's pattern reaches no other folder.
                    .filter(pattern -> pattern.contains("**") || !history.contains("/"))
                    .flatMap(
                        pattern ->
                            Stream.of("each step", "the end", "a restart")
                                .map(seen -> Arguments.of(history, pattern, seen))));
  }

  @ParameterizedTest
  @MethodSource("histories")
  void theRestIsSentOnce(String history, String pattern, String seenAt) throws IOException {
    follow(pattern);
    append(log, "a\n");
    settle();
    append(log, "b\n");
    for (String step : history.split("; ", -1)) {
      run(step);
      if (seenAt.equals("each step")) {
        settle();
      }
    }
    if (seenAt.equals("a restart")) {
      restart();
    }
    settle();
    restart();
    settle();

    assertThat(lines()).containsExactly("logs/job.out a", "logs/job.out b");
    assertThat(shipped).extracting(LogLine::offset).containsExactly(0L, 2L);
    assertThat(follower.complained()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"mv,true", "mv,false", "cp,true", "cp,false"})
  void generationsFollowEachOtherWithDelayedCompression(String how, boolean stopped)
      throws IOException {
    append(log, "");
    settle();
    var expected = new ArrayList<String>();
    for (int day = 0; day < 4; day++) {
      append(log, "day " + day + "\n");
      expected.add("logs/job.out day " + day);
      for (int older = day; older >= 2; older--) {
        run("mv job.out." + older + ".gz job.out." + (older + 1) + ".gz");
      }
      if (day > 0) {
        run("gzip job.out.1 job.out.2.gz");
      }
      run(how + " job.out job.out.1");
      run("truncate job.out");
      if (stopped) {
        restart();
      }
      settle();
    }

    assertThat(lines()).isEqualTo(expected);
  }

  @Test
  void anArchiveThatIsStillBeingWrittenIsNotSent() throws IOException {
    append(log, "a\nb\n");
    settle();
    run("cp job.out job.out.1");
    run("gzip job.out.1 job.out.gz");
    var archive = logs.resolve("job.out.gz");
    byte[] whole = Files.readAllBytes(archive);
    Files.write(archive, Arrays.copyOf(whole, 13));
    settle();
    Files.write(archive, whole);
    settle();
    Files.delete(log);
    settle();

    assertThat(lines()).containsExactly("logs/job.out a", "logs/job.out b");
    assertThat(follower.complained()).isFalse();
  }

  @Test
  void aCopyThatLacksTheLastSentLineIsNotSentAgain() throws IOException {
    append(log, "a\n");
    run("cp job.out job.out.1");
    append(log, "b\n");
    settle();
    run("truncate job.out");
    settle();
    run("gzip job.out.1 job.out.1.gz");
    settle();

    assertThat(lines()).containsExactly("logs/job.out a", "logs/job.out b");
  }

  @Test
  void aFileThatIsOutOfSightForATurnIsStillKnown() throws IOException {
    append(log, "a\n");
    settle();
    var away = Files.move(log, folder.resolve("away"));
    settle();
    Files.move(away, logs.resolve("back"));
    settle();

    assertThat(lines()).containsExactly("logs/job.out a");
  }

  @ParameterizedTest
  @ValueSource(strings = {"link", "symlink"})
  void ofTwoNamesTheOneWithTheJobIsUsed(String kind) throws IOException {
    append(logs.resolve("slurm-1.out"), "a\n");
    run(kind + " slurm-1.out latest.out");
    settle();

    assertThat(lines()).containsExactly("logs/slurm-1.out a");
  }

  @ParameterizedTest
  @CsvSource({"slurm-1.out,slurm-2.out", "run1/out,run2/out", "a.o1,b.o2", "out.0,out.1"})
  void identicalFilesSideBySideAreTwo(String first, String second) throws IOException {
    append(file(first), "a\n");
    settle();
    append(file(second), "a\n");
    settle();

    assertThat(lines()).containsExactly("logs/" + first + " a", "logs/" + second + " a");
  }

  @ParameterizedTest
  @CsvSource({"slurm-1.out,slurm-2.out", "run1/out,run2/out", "a.o1,b.o2"})
  void anotherJobsIdenticalFileIsNewEvenOnTheSameInode(String first, String second)
      throws IOException {
    append(file(first), "a\n");
    settle();
    // As when one is deleted and the file system gives its inode to the other.
    Files.setLastModifiedTime(Files.move(file(first), file(second)), FileTime.from(Instant.EPOCH));
    settle();

    assertThat(lines()).containsExactly("logs/" + first + " a", "logs/" + second + " a");
  }

  @Test
  void manyIdenticalFilesKeepTheirOwnRestsWhenPackedOrDeletedAtOnce() throws IOException {
    for (int job = 0; job < 200; job++) {
      append(file("slurm-" + job + ".out"), "a\n");
    }
    settle();
    shipped.clear();
    var expected = new ArrayList<String>();
    for (int job = 0; job < 200; job += 2) {
      String name = "slurm-" + job + ".out";
      append(file(name), job + "\n");
      expected.add("logs/" + name + " " + job);
      run("gzip " + name + " done/" + name + ".gz");
      run("rm slurm-" + (job + 1) + ".out");
    }
    restart();
    settle();

    assertThat(lines()).containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void whileNothingChangesNoFileIsReadAndNoCheckpointWritten() throws IOException {
    append(log, "a\n");
    append(file("gone"), "b\n");
    settle();
    run("rm gone");
    follower.poll(now, true);
    // A reader would find other content, and a writer would fail.
    var modified = Files.getLastModifiedTime(log);
    Files.setLastModifiedTime(Files.writeString(log, "x\n"), modified);
    Files.createDirectory(folder.resolve("state.next"));
    now = now.plusSeconds(3600);
    settle();
    restart();

    assertThat(follower.poll(now, false)).isFalse();
    assertThat(lines()).containsExactly("logs/gone b", "logs/job.out a");
  }

  @Test
  void aCheckpointOfVersion1IsResumed() throws IOException {
    append(file("old"), "x\n");
    run("gzip old old.gz");
    append(file("slurm-1.out"), "y\n");
    run("symlink slurm-1.out latest");
    append(log, "a\n");
    var entries = new ArrayList<String>();
    for (String name : List.of("job.out", "latest", "old.gz", "slurm-1.out")) {
      byte[] bytes = Files.readAllBytes(file(name));
      var checksum = new CRC32();
      checksum.update(bytes);
      checksum.update(bytes);
      entries.add(
          """
          {"name":"%s","path":"%1$s","inode":%s,"offset":%d,"fingerprint":%d,"sent":%3$d}"""
              .formatted(
                  file(name),
                  Files.getAttribute(file(name), "unix:ino"),
                  bytes.length,
                  checksum.getValue()));
    }
    Files.writeString(folder.resolve("state"), "{\"version\":1,\"files\":" + entries + "}");
    append(log, "b\n");
    run("gzip job.out job.out.1.gz");
    append(file("slurm-1.out"), "z\n");
    restart();
    settle();
    run("gunzip old.gz old");
    settle();

    assertThat(lines()).containsExactly("logs/job.out b", "logs/slurm-1.out z");
  }

  private void follow(String glob) throws IOException {
    pattern = logs + "/" + glob;
    restart();
  }

  /** Polls until every wait for a quiet file is over. */
  private void settle() throws IOException {
    poll();
    now = now.plusSeconds(10);
    poll();
  }

  private Path file(String name) throws IOException {
    var file = logs.resolve(name);
    Files.createDirectories(file.getParent());
    return file;
  }

  private void run(String step) throws IOException {
    String[] words = step.split(" ", -1);
    Path from = file(words[1]);
    Path to = file(words[words.length - 1]);
    switch (words[0]) {
      case "mv" -> Files.move(from, to);
      case "cp" -> Files.copy(from, to);
      case "rm" -> Files.delete(from);
      case "truncate" -> Files.writeString(from, "");
      case "link" -> Files.createLink(to, from);
      case "symlink" -> Files.createSymbolicLink(to, from);
      default -> {
        try (var in = TextFile.unpacked(Files.newInputStream(from));
            var raw = Files.newOutputStream(to);
            var out =
                words[0].equals("gunzip")
                    ? raw
                    : words[2].endsWith(".zst")
                        ? new ZstdOutputStream(raw)
                        : new GZIPOutputStream(raw)) {
          in.transferTo(out);
        }
        Files.setLastModifiedTime(to, Files.getLastModifiedTime(from));
        Files.delete(from);
      }
    }
  }
}
