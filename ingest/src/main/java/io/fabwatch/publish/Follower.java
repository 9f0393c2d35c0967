package io.fabwatch.publish;

import static java.util.Objects.requireNonNull;

import io.fabwatch.event.Texts;
import io.fabwatch.input.BadInput;
import io.fabwatch.input.Encoding;
import io.fabwatch.input.LineReader;
import io.fabwatch.input.TextFile;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ships files as they grow. It polls, because shared file systems send no inotify events for other
 * nodes' writes, and it keeps no file open. A line is sent at least once, with its offset.
 */
public final class Follower {
  private static final Logger LOG = LoggerFactory.getLogger(Follower.class);

  /** So that one huge file does not keep the others waiting. */
  private static final long BYTES_PER_TURN = 8L << 20;

  /** A rank that dies can leave a line unfinished for ever. */
  private static final Duration UNFINISHED_LINE_WAIT = Duration.ofSeconds(5);

  /** A writer can go on writing to a file that was rotated away. */
  private static final Duration ROTATED_FILE_WAIT = Duration.ofMinutes(5);

  /** A file's state when it was last seen to change. */
  private record Glance(long inode, long size, FileTime modified, Instant since) {}

  private final List<Glob> globs;
  private final Checkpoint checkpoint;
  private final Shipment shipment;
  private final Function<String, LineSender> senders;
  private final Map<String, LineSender> senderByName = new HashMap<>();
  private final Map<String, Glance> glances = new HashMap<>();
  private final Set<String> complaints = new HashSet<>();
  private final Appends appends = new Appends();
  private List<Cursor> cursors;

  public Follower(
      List<Glob> globs,
      Checkpoint checkpoint,
      Shipment shipment,
      Function<String, LineSender> senders)
      throws IOException {
    this.globs = globs;
    this.checkpoint = checkpoint;
    this.shipment = shipment;
    this.senders = senders;
    cursors = checkpoint.load();
  }

  /**
   * Takes one turn at every file. If it throws, the next turn sends the same lines again.
   *
   * @param finished whether the files will grow no more, so an unfinished last line need not wait
   * @return whether anything was read
   */
  public boolean poll(Instant now, boolean finished) throws IOException {
    try {
      return turn(now, finished);
    } catch (IOException | RuntimeException e) {
      glances.clear(); // They would vouch for cursors that this turn did not get to replace.
      throw e;
    }
  }

  private boolean turn(Instant now, boolean finished) throws IOException {
    Set<Path> matches = new LinkedHashSet<>();
    for (Glob glob : globs) {
      matches.addAll(glob.files(this::complain));
    }
    List<Cursor> next = new ArrayList<>();
    for (Cursor cursor : located(matches)) {
      Path path = Path.of(cursor.path());
      try {
        Glance glance = glance(cursor, now);
        if (glance == null) {
          next.add(cursor);
          continue;
        }
        boolean settled = finished || !glance.since().plus(UNFINISHED_LINE_WAIT).isAfter(now);
        long freshFrom = appends.look(cursor, glance.size(), now);
        Cursor moved =
            glance.size() > cursor.sent() ? read(cursor, settled, freshFrom, now) : cursor;
        if (matches.contains(path)
            || moved.sent() < glance.size()
            || glance.since().plus(ROTATED_FILE_WAIT).isAfter(now)) {
          next.add(moved);
        }
      } catch (IOException e) {
        complain(path, e);
        next.add(cursor);
      }
    }
    if (next.equals(cursors)) {
      return false;
    }
    shipment.flush();
    checkpoint.save(next);
    cursors = next;
    glances.keySet().retainAll(next.stream().map(Cursor::path).collect(Collectors.toSet()));
    appends.retain(glances.keySet());
    senderByName.keySet().retainAll(next.stream().map(Cursor::name).collect(Collectors.toSet()));
    return true;
  }

  /** Whether any file or folder could not be read. */
  public boolean complained() {
    return !complaints.isEmpty();
  }

  /** Known files first, so that a rotated file's last lines go before its successor's first. */
  private Collection<Cursor> located(Set<Path> matches) {
    Map<String, Cursor> byPath = new LinkedHashMap<>();
    for (Cursor cursor : cursors) {
      try {
        (isUnchanged(cursor) ? Optional.of(cursor) : Rotation.follow(cursor))
            .ifPresent(found -> byPath.putIfAbsent(found.path(), found));
      } catch (IOException e) {
        complain(Path.of(cursor.path()), e);
        byPath.putIfAbsent(cursor.path(), cursor);
      }
    }
    for (Path path : matches) {
      try {
        if (!byPath.containsKey(path.toString())) {
          byPath.put(path.toString(), Cursor.atStart(path));
          appends.forget(path.toString());
        }
      } catch (IOException e) {
        complain(path, e);
      }
    }
    return byPath.values();
  }

  /** Spares idle files an open on each turn, which a metadata server would feel. */
  private boolean isUnchanged(Cursor cursor) throws IOException {
    Glance last = glances.get(cursor.path());
    try {
      return last != null && last.equals(look(Path.of(cursor.path()), last.since()));
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  /** Null if the file was replaced since this turn located it; the next turn will follow it. */
  private @Nullable Glance glance(Cursor cursor, Instant now) throws IOException {
    if (!isUnchanged(cursor)) {
      Path path = Path.of(cursor.path());
      Glance fresh = look(path, now);
      if (!Rotation.isSameFile(cursor, path)) {
        return null;
      }
      glances.put(cursor.path(), fresh);
    }
    return glances.get(cursor.path());
  }

  private static Glance look(Path path, Instant since) throws IOException {
    Map<String, Object> stat = Files.readAttributes(path, "unix:ino,size,lastModifiedTime");
    return new Glance(
        (Long) requireNonNull(stat.get("ino")),
        (Long) requireNonNull(stat.get("size")),
        (FileTime) requireNonNull(stat.get("lastModifiedTime")),
        since);
  }

  private Cursor read(Cursor cursor, boolean settled, long freshFrom, Instant now)
      throws IOException {
    LineSender sender = senderByName.computeIfAbsent(cursor.name(), senders);
    try (FileChannel file = FileChannel.open(Path.of(cursor.path()))) {
      byte[] head = Cursor.bytes(file, 0, Encoding.SAMPLE);
      if (TextFile.isCompressed(head)) {
        return settled ? readCompressed(cursor, file, sender, now) : cursor;
      }
      LineReader reader =
          new LineReader(
              Channels.newInputStream(file.position(cursor.offset())),
              Encoding.of(head),
              cursor.offset());
      LineReader.Line line = reader.next();
      for (; line != null && line.complete(); line = reader.next()) {
        sender.send(line, now, line.next() > freshFrom);
        if (line.next() - cursor.offset() >= BYTES_PER_TURN) {
          return cursor.advanced(file, line.next(), line.next());
        }
      }
      // The cursor stays before an unfinished line, so that it is sent whole if it is ever
      // finished.
      if (line != null && settled) {
        sender.send(line, now, line.next() > freshFrom);
      }
      return cursor.advanced(
          file, reader.resumeAt(), line != null && settled ? line.next() : reader.resumeAt());
    }
  }

  /** A compressed file cannot be resumed, so it is sent whole once it has stopped growing. */
  private static Cursor readCompressed(
      Cursor cursor, FileChannel file, LineSender sender, Instant now) throws IOException {
    long size = file.size();
    try (TextFile text = TextFile.open(cursor.path())) {
      text.forEachLine(line -> sender.send(line, now, false));
    } catch (BadInput e) {
      LOG.warn("{}", Texts.printable(requireNonNull(e.getMessage())));
    }
    return cursor.advanced(file, size, size);
  }

  private void complain(Path path, IOException failure) {
    if (!(failure instanceof NoSuchFileException) && complaints.add(path.toString())) {
      LOG.warn(
          "{}",
          Texts.printable(requireNonNull(BadInput.of(path.toString(), failure).getMessage())));
    }
  }
}
