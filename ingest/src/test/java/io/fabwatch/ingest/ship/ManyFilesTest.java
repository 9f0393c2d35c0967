package io.fabwatch.ingest.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** So many finished files that a scan comes only every 13 polls, beside one file that grows. */
class ManyFilesTest extends FollowedFolder {
  private static final int FILES = 1200;
  private static final int POLLS_PER_SCAN = 13;

  @Override
  Pace pace() {
    return new Pace(2, 100);
  }

  @BeforeEach
  void shipThemAll() throws IOException {
    for (int job = 0; job < FILES; job++) {
      append(finished(job), "done " + job + "\n");
      Files.setLastModifiedTime(finished(job), FileTime.from(Instant.ofEpochSecond(job)));
    }
    append(log, "first\n");
    assertThat(poll()).hasSize(FILES + 1);
    shipped.clear();
  }

  @Test
  void theGrowingFileIsReadInEveryPollAndTheOthersByTheNextScan() throws IOException {
    append(log, "second\n");
    append(finished(7), "again\n");
    append(folder.resolve("new.out"), "new\n");

    assertThat(poll()).containsExactly("second");
    assertThat(untilAfterAScan()).containsExactly("second", "again", "new");
    assertThat(shipped.get(1).timestamp()).as("it was seen to be appended").isNotNull();

    append(finished(7), "and at once\n");
    assertThat(poll()).endsWith("and at once");
  }

  @Test
  void aRotationBetweenTwoScansLosesNothingAndKeepsTheOrder() throws IOException {
    append(log, "last\n");
    Files.move(log, folder.resolve("job.out.1"));
    append(log, "successor\n");

    assertThat(untilAfterAScan()).containsExactly("last", "successor");
  }

  @Test
  void deletingAFifthAndMovingOthersSendsNothingAgain() throws IOException {
    Files.createDirectory(folder.resolve("old"));
    for (int job = 0; job < FILES; job += 5) {
      Files.delete(finished(job));
      Files.move(finished(job + 1), folder.resolve("old/" + finished(job + 1).getFileName()));
    }

    assertThat(untilAfterAScan()).isEmpty();
    restart();
    assertThat(untilAfterAScan()).isEmpty();
  }

  @Test
  void aSaveAppendsOnlyWhatChangedAndARestartResumesFromIt() throws IOException {
    long whole = Files.size(state());
    append(log, "second\n");
    poll();
    assertThat(Files.size(state()) - whole).isBetween(1L, 1000L);

    restart();
    append(log, "third\n");
    assertThat(poll()).containsExactly("second", "third");
  }

  @Test
  void theStateDoesNotGrowWithoutEnd() throws IOException {
    long whole = Files.size(state());
    for (int line = 0; line < FILES; line++) {
      append(log, line + "\n");
      follower.poll(now, false);
    }

    assertThat(Files.size(state())).isLessThan(2 * whole);
    restart();
    assertThat(poll()).hasSize(FILES);
  }

  @Test
  void aChangeThatACrashCutShortIsSentAgain() throws IOException {
    append(log, "second\n");
    poll();
    append(log, "third\n");
    poll();
    var text = Files.readString(state());
    Files.writeString(state(), text.substring(0, text.length() - 40));

    restart();
    assertThat(poll()).containsExactly("second", "third", "third");
    restart();
    assertThat(poll()).hasSize(3);
  }

  @Test
  void aCheckpointThatIsOneDocumentWithNoLineBreakIsResumed() throws IOException {
    Files.writeString(state(), Files.readString(state()).strip());
    restart();
    append(log, "second\n");
    poll();
    restart();

    assertThat(poll()).containsExactly("second");
  }

  @Test
  void aDamagedChangeIsAnErrorThatNamesTheFile() throws IOException {
    append(state(), "{}\n");

    assertThatThrownBy(this::restart).hasMessageContaining("state: not a shipper's state");
  }

  @Test
  void whatAScanFindsWhileKafkaIsAwayIsSentOnceItIsBack() throws IOException {
    append(finished(7), "again\n");
    brokerDown = true;
    assertThatThrownBy(this::untilAfterAScan).hasMessage("down");

    brokerDown = false;
    assertThat(poll()).containsExactly("again");
  }

  private List<String> untilAfterAScan() throws IOException {
    for (int i = 1; i < POLLS_PER_SCAN; i++) {
      poll();
    }
    return poll();
  }

  private Path finished(int job) {
    return folder.resolve("job-" + job + ".out");
  }

  private Path state() {
    return folder.resolve("state");
  }
}
