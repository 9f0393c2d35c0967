package io.fabwatch.ingest.ship;

import io.fabwatch.core.event.LogLine;
import io.fabwatch.ingest.match.FileNames;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.text.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A follower on a temporary folder, and what it has shipped. */
abstract class FollowedFolder implements LineDestination {
  @TempDir Path folder;

  final List<LogLine> unflushed = new ArrayList<>();
  final List<LogLine> shipped = new ArrayList<>();
  boolean brokerDown;
  Instant now = Instant.parse("2025-03-04T10:00:00Z");
  Path log;
  String pattern;
  Checkpoint checkpoint;
  FileFollower follower;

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

  void restart() throws IOException {
    if (checkpoint != null) {
      checkpoint.close();
    }
    checkpoint = new Checkpoint(folder.resolve("state"));
    follower =
        new FileFollower(
            List.of(new Glob(pattern)),
            checkpoint,
            this,
            name ->
                new LineSender(
                    this,
                    new LogLine(null, null, null, name, null, null, null, ""),
                    new Times(ZoneOffset.UTC),
                    FileNames.DEFAULT),
            pace());
  }

  Pace pace() {
    return Pace.USUAL;
  }

  List<String> poll() throws IOException {
    now = now.plusSeconds(1);
    follower.poll(now, false);
    return shipped.stream().map(LogLine::message).toList();
  }

  /** Each shipped line after the name that it carried. */
  List<String> lines() {
    return shipped.stream()
        .map(line -> line.file().substring(folder.toString().length() + 1) + " " + line.message())
        .toList();
  }

  static void append(Path file, String text) throws IOException {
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
