package io.fabwatch.ingest.ship;

import static io.fabwatch.ingest.ship.RotatedNames.unpacked;
import static io.fabwatch.ingest.ship.RotatedNames.unrotated;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the files that positions were reading have gone. Content alone cannot say, since two
 * jobs may print the same, and an inode cannot, since a deleted file's is used again. So a clue
 * proposes a file and its content confirms it. Clues are looked up by key, which keeps the work
 * linear however many files have gone.
 */
final class Rotation {
  /** Files that one position tries for one clue, since thousands may share a name or a second. */
  private static final int TRIES = 16;

  private static final Comparator<FileState> OLDEST_FIRST =
      comparingLong(FileState::modified).thenComparing(FileState::path);

  /** In the order of trying. Every position has its turn at one before any tries the next. */
  private enum Clue {
    /** Renamed or moved. */
    INODE,
    /** {@code gzip} in place. */
    PACKED,
    /** logrotate's copies, packed or not, and a file that rsync has replaced. */
    NAME_IN_FOLDER,
    /** {@code mv} and {@code gzip} keep the time of the last write. */
    NAME_AND_TIME,
    /** logrotate's {@code olddir}. */
    NAME,
    TIME,
    /** {@code copytruncate} drops what is written after the copy, which may have been sent. */
    SHORT_COPY,
    /** Nothing had been sent, so only a later file with a rotated name can be the same. */
    BLANK_ROTATED,
    BLANK_INODE
  }

  private record Key(Clue clue, @Nullable Path folder, String name, long number) {}

  private final Map<FilePosition, List<Key>> sought = new HashMap<>();
  private final List<FilePosition> lost;
  private final Map<Key, NavigableSet<FileState>> files = new HashMap<>();

  Rotation(Collection<FilePosition> lost) {
    this.lost = List.copyOf(lost);
    for (FilePosition position : lost) {
      List<Key> keys = keysOf(position);
      sought.put(position, keys);
      keys.forEach(key -> files.computeIfAbsent(key, any -> new TreeSet<>(OLDEST_FIRST)));
    }
  }

  /** Takes a file that no position is reading, and keeps it only if a clue points to it. */
  void offer(FileState file) {
    filedUnder(file).forEach(same -> same.add(file));
  }

  /** The file that each position goes on in. No file is given twice. */
  Map<FilePosition, FileState> find(BiConsumer<Path, IOException> unreadable) {
    Map<FilePosition, FileState> found = new HashMap<>();
    Set<FileState.Id> taken = new HashSet<>();
    for (Clue clue : Clue.values()) {
      for (FilePosition position : lost) {
        FileState file =
            found.containsKey(position) ? null : seek(position, clue, taken, unreadable);
        if (file != null) {
          found.put(position, file);
          taken.add(file.id());
          filedUnder(file).forEach(same -> same.remove(file));
        }
      }
    }
    return found;
  }

  private Stream<NavigableSet<FileState>> filedUnder(FileState file) {
    return keysOf(file).stream().map(files::get).filter(Objects::nonNull);
  }

  /** Those written since the position last saw its file, oldest first, and then the ones before. */
  private List<FileState> nearest(Key key, FilePosition position) {
    NavigableSet<FileState> all = requireNonNull(files.get(key));
    FileState last = new FileState(position.path(), new FileState.Id(0, 0), 0, position.modified());
    List<FileState> nearest = new ArrayList<>();
    for (Set<FileState> side :
        List.of(all.tailSet(last, true), all.headSet(last, false).descendingSet())) {
      // A stream would count the whole side first.
      Iterator<FileState> each = side.iterator();
      for (int tries = 0; tries < TRIES && each.hasNext(); tries++) {
        nearest.add(each.next());
      }
    }
    return nearest;
  }

  private @Nullable FileState seek(
      FilePosition position,
      Clue clue,
      Set<FileState.Id> taken,
      BiConsumer<Path, IOException> unreadable) {
    for (Key key : sought.getOrDefault(position, List.of())) {
      if (key.clue() != clue) {
        continue;
      }
      for (FileState file : nearest(key, position)) {
        try {
          if (!taken.contains(file.id()) && isSame(position, file, clue)) {
            return file;
          }
        } catch (IOException e) {
          unreadable.accept(file.path(), e);
        }
      }
    }
    return null;
  }

  private static boolean isSame(FilePosition position, FileState file, Clue clue)
      throws IOException {
    String name = PathText.name(file.path());
    if (position.isUnchanged(file)) {
      return true;
    }
    if (RotatedNames.areDifferentRuns(position.name(), name)) {
      return false;
    }
    boolean rotated = !unrotated(fileName(name)).equals(fileName(name));
    boolean later = file.modified() > position.modified();
    boolean plausible =
        switch (clue) {
          case INODE, PACKED, NAME_AND_TIME, SHORT_COPY -> true;
          case NAME_IN_FOLDER -> second(file.modified()) >= second(position.modified());
          case NAME -> later && (rotated || RotatedNames.givesJob(name));
          // Some packers keep only whole seconds.
          case TIME ->
              file.modified() == position.modified() || file.modified() % 1_000_000_000 == 0;
          case BLANK_ROTATED -> file.modified() >= position.modified();
          case BLANK_INODE ->
              file.path().equals(position.path())
                  || RotatedNames.stems(fileName(name)).contains(fileName(position.name()));
        };
    if (!plausible) {
      return false;
    }
    try (FileContent content = FileContent.open(file.path())) {
      return clue == Clue.SHORT_COPY
          ? content.stopsShortOf(position.sent())
          : content.continues(position);
    }
  }

  private static List<Key> keysOf(FilePosition position) {
    Path folder = position.path().getParent();
    String current = fileName(PathText.name(position.path()));
    String first = unrotated(fileName(position.name()));
    long second = second(position.modified());
    if (position.isBlank()) {
      Key inode = new Key(Clue.BLANK_INODE, null, "", position.inode());
      return position.size() == FilePosition.UNKNOWN
          ? List.of(inode)
          : List.of(new Key(Clue.BLANK_ROTATED, folder, first, 0), inode);
    }
    List<Key> keys = new ArrayList<>();
    keys.add(new Key(Clue.INODE, null, "", position.inode()));
    keys.add(new Key(Clue.PACKED, folder, unpacked(current), 0));
    // Without its extension too, for logrotate's app.1.log.
    for (String stem : List.of(unpacked(current), first, first.replaceFirst("\\.\\w+$", ""))) {
      keys.add(new Key(Clue.NAME_IN_FOLDER, folder, stem, 0));
    }
    keys.add(new Key(Clue.NAME_AND_TIME, null, first, second));
    keys.add(new Key(Clue.NAME, null, first, 0));
    keys.add(new Key(Clue.TIME, null, "", second));
    keys.add(new Key(Clue.SHORT_COPY, folder, first, 0));
    return keys.stream().distinct().toList();
  }

  private static List<Key> keysOf(FileState file) {
    Path folder = file.path().getParent();
    String name = fileName(PathText.name(file.path()));
    long second = second(file.modified());
    List<Key> keys = new ArrayList<>();
    keys.add(new Key(Clue.INODE, null, "", file.inode()));
    keys.add(new Key(Clue.BLANK_INODE, null, "", file.inode()));
    keys.add(new Key(Clue.TIME, null, "", second));
    if (!unpacked(name).equals(name)) {
      keys.add(new Key(Clue.PACKED, folder, unpacked(name), 0));
    }
    if (!unrotated(name).equals(name)) {
      keys.add(new Key(Clue.SHORT_COPY, folder, unrotated(name), 0));
      keys.add(new Key(Clue.BLANK_ROTATED, folder, unrotated(name), 0));
    }
    for (String stem : RotatedNames.stems(name)) {
      keys.add(new Key(Clue.NAME_IN_FOLDER, folder, stem, 0));
      keys.add(new Key(Clue.NAME_AND_TIME, null, stem, second));
      keys.add(new Key(Clue.NAME, null, stem, 0));
    }
    return keys;
  }

  private static long second(long modified) {
    return NANOSECONDS.toSeconds(modified);
  }

  private static String fileName(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }
}
