package io.fabwatch.ingest.ship;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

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
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Ships files as they grow. It polls, because shared file systems send no inotify events for other
 * nodes' writes, and it keeps no file open. A line is sent at least once, with its offset.
 *
 * <p>A scan finds the files that are new, have moved or have changed. The more files there are, the
 * rarer scans become, and a poll between two looks only at the files that were written last.
 */
public final class FileFollower {
  private static final Logger LOG = LoggerFactory.getLogger(FileFollower.class);

  /** So that one huge file does not keep the others waiting. */
  private static final long BYTES_PER_TURN = 8L << 20;

  /** A rank that dies can leave a line unfinished for ever. */
  private static final Duration UNFINISHED_LINE_WAIT = Duration.ofSeconds(5);

  /** A rotated file's last lines go before those of its successor, which has the same name. */
  private static final Comparator<FilePosition> READING_ORDER =
      comparing(FilePosition::name)
          .thenComparing(position -> position.name().equals(PathText.name(position.path())))
          .thenComparingLong(FilePosition::modified);

  private final List<Glob> globs;
  private final Checkpoint checkpoint;
  private final LineDestination destination;
  private final Function<String, LineSender> senders;
  private final Map<String, LineSender> senderByName = new HashMap<>();
  private final Set<Path> complaints = new HashSet<>();
  private final AppendDetector appends = new AppendDetector();
  private final FileTracker tracker = new FileTracker(this::complain);
  private final CopyDetector copies = new CopyDetector();
  private final IdleFiles idle = new IdleFiles();
  private final Pace pace;
  private List<FilePosition> watched = List.of();

  /** Those for the next scan to judge: their files could not be read, or are not wanted. */
  private List<FilePosition> resting;

  private Instant lastScan = Instant.MIN;
  private Instant nextScan = Instant.MIN;
  private boolean behind;

  /** Since when each file with something left to send has been as it is. */
  private Map<FileState, Instant> quietSince = new HashMap<>();

  public FileFollower(
      List<Glob> globs,
      Checkpoint checkpoint,
      LineDestination destination,
      Function<String, LineSender> senders)
      throws IOException {
    this(globs, checkpoint, destination, senders, Pace.USUAL);
  }

  FileFollower(
      List<Glob> globs,
      Checkpoint checkpoint,
      LineDestination destination,
      Function<String, LineSender> senders,
      Pace pace)
      throws IOException {
    this.pace = pace;
    this.globs = globs;
    this.checkpoint = checkpoint;
    this.destination = destination;
    this.senders = senders;
    resting = checkpoint.load();
  }

  /**
   * Takes one turn at the files. If it throws, the next turn sends the same lines again.
   *
   * @param finished whether the files will grow no more, so an unfinished last line need not wait
   * @return whether anything was read
   */
  public boolean poll(Instant now, boolean finished) throws IOException {
    behind = false;
    // A clock that was set back must not put the next scan off.
    boolean due = finished || !now.isBefore(nextScan) || now.isBefore(lastScan);
    return due ? scan(new Turn(now, finished)) : watch(new Turn(now, false));
  }

  /** Whether the last poll left whole lines unread, so that the next should follow at once. */
  public boolean isBehind() {
    return behind;
  }

  private boolean watch(Turn turn) throws IOException {
    watched.forEach(turn::watch);
    boolean changed = !turn.next.equals(watched);
    if (changed) {
      destination.flush();
      checkpoint.replace(watched, turn.next);
      watched = turn.next;
    }
    quietSince.putAll(turn.quiet);
    return changed;
  }

  private boolean scan(Turn turn) throws IOException {
    FileListing listing = new FileListing(globs, idle, this::complain);
    listing.woken().forEach(position -> appends.resume(position, lastScan));
    resting = concat(resting, listing.woken());
    List<FilePosition> before = concat(watched, resting).stream().sorted(READING_ORDER).toList();
    FileTracker.Pairing files = tracker.pair(before, listing, turn.now);
    files.known().forEach(turn::resume);
    copies.among(
        files.fresh().isEmpty()
            ? List.of()
            : concat(turn.next, idle.named(CopyDetector.originalsOf(files.fresh()))));
    files.fresh().forEach(turn::start);

    List<FilePosition> after = concat(turn.next, files.resting());
    boolean changed = !Set.copyOf(after).equals(Set.copyOf(before));
    if (changed) {
      destination.flush();
    }
    checkpoint.replace(
        concat(before, tracker.missing()),
        turn.finished ? after : concat(after, files.missing().keySet()));
    tracker.accept(files);
    resting = files.resting();
    watched = leaveIdle(turn.next, listing);
    List<FilePosition> kept = concat(watched, resting);
    appends.retain(kept.stream().map(FilePosition::path).collect(toSet()));
    senderByName.keySet().retainAll(kept.stream().map(FilePosition::name).collect(toSet()));
    quietSince = turn.quiet;
    lastScan = turn.now;
    nextScan = turn.now.plus(pace.pauseAfter(listing.visited()));
    return changed;
  }

  /** Returns the positions to go on watching: the latest written, and any with more to send. */
  private List<FilePosition> leaveIdle(List<FilePosition> positions, FileListing listing) {
    Map<FileState.Id, List<FileState>> links = listing.links();
    Set<FilePosition> left = new HashSet<>();
    for (FilePosition position :
        positions.stream()
            .sorted(comparingLong(FilePosition::modified).reversed())
            .skip(pace.watched())
            .filter(FilePosition::drained)
            .toList()) {
      try {
        List<FileState> matches = links.get(listing.stateOf(position.path()).id());
        if (matches != null && matches.stream().allMatch(position::isUnchanged)) {
          idle.add(position, matches);
          left.add(position);
        }
      } catch (IOException e) {
        complain(position.path(), e);
      }
    }
    return positions.stream().filter(position -> !left.contains(position)).toList();
  }

  private static List<FilePosition> concat(
      Collection<FilePosition> first, Collection<FilePosition> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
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

    /** Reads on in a file that is where it was. Any other is left as it is, for the next scan. */
    void watch(FilePosition position) {
      try {
        FileState file = tracker.inPlace(position, FileState.of(position.path()));
        if (file != null) {
          resume(position.in(file), file);
          return;
        }
      } catch (IOException e) {
        complain(position.path(), e);
      }
      next.add(position);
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
          behind = true;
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
