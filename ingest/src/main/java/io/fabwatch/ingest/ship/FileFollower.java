package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.publish.LineDestination;
import io.fabwatch.ingest.ship.FilePosition.Sent;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.LineReader;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ships files as they grow. It polls, because shared file systems send no inotify events for other
 * nodes' writes, and it keeps no file open. A line is sent at least once, with its offset.
 */
public final class FileFollower {
  private static final Logger LOG = LoggerFactory.getLogger(FileFollower.class);

  /** So that one huge file does not keep the others waiting. */
  private static final long BYTES_PER_TURN = 8L << 20;

  /** A rank that dies can leave a line unfinished for ever. */
  private static final Duration UNFINISHED_LINE_WAIT = Duration.ofSeconds(5);

  private final List<Glob> globs;
  private final Checkpoint checkpoint;
  private final LineDestination destination;
  private final Function<String, LineSender> senders;
  private final Map<String, LineSender> senderByName = new HashMap<>();
  private final Set<Path> complaints = new HashSet<>();
  private final AppendDetector appends = new AppendDetector();
  private final FileTracker tracker = new FileTracker(this::complain);
  private final CopyDetector copies = new CopyDetector();
  private List<FilePosition> positions;

  /** Since when each file with something left to send has been as it is. */
  private Map<FileState, Instant> quietSince = Map.of();

  public FileFollower(
      List<Glob> globs,
      Checkpoint checkpoint,
      LineDestination destination,
      Function<String, LineSender> senders)
      throws IOException {
    this.globs = globs;
    this.checkpoint = checkpoint;
    this.destination = destination;
    this.senders = senders;
    positions = checkpoint.load();
  }

  /**
   * Takes one turn at every file. If it throws, the next turn sends the same lines again.
   *
   * @param finished whether the files will grow no more, so an unfinished last line need not wait
   * @return whether anything was read
   */
  public boolean poll(Instant now, boolean finished) throws IOException {
    FileTracker.Pairing files =
        tracker.pair(positions, new FileListing(globs, this::complain), now);
    Turn turn = new Turn(now, finished);
    files.known().forEach(turn::resume);
    copies.among(files.fresh().isEmpty() ? List.of() : turn.next);
    files.fresh().forEach(turn::start);
    List<FilePosition> next = turn.next;
    next.addAll(files.resting());

    boolean changed = !next.equals(positions);
    if (changed) {
      destination.flush();
      Stream<FilePosition> missing = finished ? Stream.empty() : files.missing().keySet().stream();
      checkpoint.save(Stream.concat(next.stream(), missing).toList());
      positions = next;
      appends.retain(next.stream().map(FilePosition::path).collect(Collectors.toSet()));
      senderByName
          .keySet()
          .retainAll(next.stream().map(FilePosition::name).collect(Collectors.toSet()));
    }
    tracker.accept(files);
    quietSince = turn.quiet;
    return changed;
  }

  /** Whether any file or folder could not be read. */
  public boolean complained() {
    return !complaints.isEmpty();
  }

  private void complain(Path path, IOException failure) {
    if (!(failure instanceof NoSuchFileException) && complaints.add(path)) {
      LOG.warn(
          "{}",
          Texts.printable(requireNonNull(BadInput.of(PathText.name(path), failure).getMessage())));
    }
  }

  /** One pass over the files, which collects their next positions. */
  private final class Turn {
    private final Instant now;
    private final boolean finished;
    private final List<FilePosition> next = new ArrayList<>();
    private final Map<FileState, Instant> quiet = new HashMap<>();

    Turn(Instant now, boolean finished) {
      this.now = now;
      this.finished = finished;
    }

    void resume(FilePosition position, FileState file) {
      long freshFrom = appends.look(position, file.size(), now);
      FilePosition moved = position;
      if (!position.drained()) {
        try (FileContent content = FileContent.open(position.path())) {
          moved = read(position, content, isSettled(file), freshFrom);
        } catch (IOException e) {
          complain(position.path(), e);
        }
      }
      next.add(moved);
    }

    /** A file gets no position until it can be read, since it may yet prove to be a known one. */
    void start(FileListing.Match match) {
      if (copies.isKnown(match)) {
        return;
      }
      boolean settled = isSettled(match.file());
      try (FileContent content = FileContent.open(match.link())) {
        if ((settled || !content.isPacked()) && !copies.holdsBack(match, content)) {
          FilePosition position = match.position();
          appends.forget(position.path());
          FilePosition moved =
              read(position, content, settled, appends.look(position, position.size(), now));
          next.add(moved);
          copies.follow(moved);
        }
      } catch (IOException e) {
        complain(match.link(), e);
      }
    }

    private boolean isSettled(FileState file) {
      Instant since = quietSince.getOrDefault(file, now);
      quiet.put(file, since);
      return finished || !since.plus(UNFINISHED_LINE_WAIT).isAfter(now);
    }

    private FilePosition read(
        FilePosition position, FileContent content, boolean settled, long freshFrom)
        throws IOException {
      Sent before = position.sent();
      boolean packed = content.isPacked();
      if (FileState.of(position.path()).inode() != position.inode()) {
        return position; // It was replaced during this turn; the next will follow it.
      }
      if (!packed && !content.holds(before)) {
        return position.advanced(before, true); // A short copy, or truncated during this turn.
      }
      LineSender sender = senderByName.computeIfAbsent(position.name(), senders);
      LineReader reader = content.linesFrom(before.offset());
      LineReader.Line line = reader.next();
      for (; line != null && line.complete(); line = reader.next()) {
        sender.send(line, now, !packed && line.next() > freshFrom);
        // A packed file would have to be unpacked from its start in every turn.
        if (!packed && line.next() - before.offset() >= BYTES_PER_TURN) {
          return advanced(position, content, line.next(), line.next(), false);
        }
      }
      // The position stays before an unfinished line, so that it is sent whole if it is ever
      // finished.
      long end = Math.max(reader.resumeAt(), before.end());
      IOException damage = content.damage();
      if (line != null && line.next() > end && damage == null && (settled || packed)) {
        sender.send(line, now, !packed && line.next() > freshFrom);
        end = line.next();
      }
      if (damage != null && settled) {
        complain(position.path(), damage);
      }
      boolean drained = settled || (damage == null && (line == null || line.next() <= end));
      return advanced(position, content, reader.resumeAt(), end, drained);
    }

    private FilePosition advanced(
        FilePosition position, FileContent content, long offset, long end, boolean drained)
        throws IOException {
      Sent before = position.sent();
      if (offset == before.offset() && end == before.end()) {
        return position.advanced(before, drained);
      }
      Sent sent = content.upTo(offset, end);
      if (content.isPacked()) {
        // Damage can end two readings at different places; the lines must not go again for that.
        return position.advanced(
            sent != null ? sent : new Sent(offset, end, 0, before.firstLine()), drained);
      }
      // If it was truncated while it was read, the old position is the one that fits its copy.
      return sent != null && content.holds(before) ? position.advanced(sent, drained) : position;
    }
  }
}
