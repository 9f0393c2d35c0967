package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Pairs positions with the files that exist now, so that no file has two, whatever its names. */
final class FileTracker {
  /** A file that moves while the folders are being listed is seen in neither place. */
  private static final Duration MISSING_FILE_WAIT = Duration.ofMinutes(5);

  /**
   * @param known in their old order, so that a rotated file's last lines go before its successor's
   * @param resting positions to keep as they are: their files cannot be read, or are not wanted
   * @param fresh the files that match and have no position
   * @param missing the positions whose files were not found, and since when
   */
  record Pairing(
      Map<FilePosition, FileState> known,
      List<FilePosition> resting,
      List<FileListing.Match> fresh,
      Map<FilePosition, Instant> missing) {}

  private final BiConsumer<Path, IOException> unreadable;
  private Map<FilePosition, Instant> missing = Map.of();
  private Set<FileState> unclaimed = Set.of();
  private boolean starting = true;

  FileTracker(BiConsumer<Path, IOException> unreadable) {
    this.unreadable = unreadable;
  }

  /** Changes nothing until {@link #accept}, so a turn that fails can be taken again. */
  Pairing pair(List<FilePosition> positions, FileListing listing, Instant now) throws IOException {
    Map<FilePosition, FileState> places = new HashMap<>();
    Map<FilePosition, Instant> lost = new LinkedHashMap<>();
    List<FilePosition> resting = new ArrayList<>();
    Set<FileState.Id> taken = new HashSet<>();
    for (FilePosition position : positions) {
      try {
        FileState file = inPlace(position, listing.stateOf(position.path()));
        if (file == null) {
          lost.put(position, now);
        } else {
          places.put(position, file);
          taken.add(file.id());
        }
      } catch (NoSuchFileException e) {
        lost.put(position, now);
      } catch (IOException e) {
        unreadable.accept(position.path(), e);
        resting.add(position);
        listing.matchAt(position.path()).ifPresent(file -> taken.add(file.id()));
      }
    }
    boolean newlyLost = !lost.isEmpty();
    missing.forEach(lost::putIfAbsent);
    places.putAll(search(lost.keySet(), newlyLost, listing, taken));

    Map<FileState.Id, Map.Entry<FilePosition, FileState>> known = new LinkedHashMap<>();
    for (FilePosition position :
        Stream.concat(missing.keySet().stream(), positions.stream()).toList()) {
      FileState file = places.get(position);
      if (file != null) {
        lost.remove(position);
        taken.add(file.id());
        FilePosition placed = placed(position, file);
        if (placed != null && isWanted(placed, file, listing)) {
          // Version 1 kept a position for each link to a file.
          known.merge(
              file.id(),
              Map.entry(placed, file),
              (one, other) -> isBetter(other.getKey(), listing, file) ? other : one);
        } else {
          resting.add(placed == null ? position : placed);
        }
      }
    }
    lost.values().removeIf(since -> since.plus(MISSING_FILE_WAIT).isBefore(now));
    Map<FilePosition, FileState> paired = new LinkedHashMap<>();
    known.values().forEach(pair -> paired.put(pair.getKey(), pair.getValue()));
    return new Pairing(
        paired,
        resting,
        listing.matches().stream().filter(match -> !taken.contains(match.file().id())).toList(),
        lost);
  }

  /** The positions whose files are still sought. */
  Set<FilePosition> missing() {
    return missing.keySet();
  }

  void accept(Pairing pairing) {
    missing = pairing.missing();
    unclaimed = new HashSet<>(pairing.fresh().stream().map(FileListing.Match::file).toList());
    starting = false;
  }

  /** The file at a position's path; null if the position's own may be elsewhere. */
  @Nullable FileState inPlace(FilePosition position, FileState file) throws IOException {
    if (position.isUnchanged(file)) {
      return file;
    }
    // A file that was empty may have been filled, copied and truncated unseen.
    if (file.inode() != position.inode()
        || (position.isBlank() && (starting || file.size() == 0))) {
      return null;
    }
    try (FileContent content = FileContent.open(file.path())) {
      return content.continues(position) ? file : null;
    }
  }

  /** Looks everywhere once, and from then on only at matches that are new or have changed. */
  private Map<FilePosition, FileState> search(
      Collection<FilePosition> lost,
      boolean everywhere,
      FileListing listing,
      Set<FileState.Id> taken)
      throws IOException {
    List<FileState> candidates =
        listing.matches().stream()
            .map(FileListing.Match::file)
            .filter(file -> !taken.contains(file.id()) && (everywhere || !unclaimed.contains(file)))
            .toList();
    if (lost.isEmpty() || (candidates.isEmpty() && !everywhere)) {
      return Map.of();
    }
    Rotation rotation = new Rotation(lost);
    candidates.forEach(rotation::offer);
    if (everywhere) {
      listing.forEachOther(
          lost.stream().map(position -> requireNonNull(position.path().getParent())).toList(),
          file -> {
            if (!taken.contains(file.id())) {
              rotation.offer(file);
            }
          });
    }
    return rotation.find(unreadable);
  }

  /** Null if a position of version 1 cannot be brought up to date just now. */
  private @Nullable FilePosition placed(FilePosition position, FileState file) {
    if (position.size() != FilePosition.UNKNOWN) {
      return position.in(file);
    }
    try (FileContent content = FileContent.open(file.path())) {
      FilePosition.Sent sent = content.fromVersion1(position.sent());
      return sent == null ? null : position.in(file).advanced(sent, false);
    } catch (IOException e) {
      unreadable.accept(file.path(), e);
      return null;
    }
  }

  /** A writer can go on writing to a file that was rotated out of the patterns' reach. */
  private static boolean isWanted(FilePosition position, FileState file, FileListing listing) {
    return listing.nameOf(file).isPresent() || !position.name().equals(PathText.name(file.path()));
  }

  private static boolean isBetter(FilePosition position, FileListing listing, FileState file) {
    return listing.nameOf(file).filter(position.name()::equals).isPresent();
  }
}
