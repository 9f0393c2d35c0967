package io.fabwatch.ingest.ship;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files that have been sent to their end and are not being watched, which is nearly all of a
 * site's. A scan passes over each with the one {@code stat} that walking its folder takes anyway.
 */
final class IdleFiles {
  /** A path that matches, and the file that it led to. */
  private static final class Link {
    final FileState file;
    final @Nullable Object key;
    long seenInScan;

    Link(FileState file, @Nullable Object key) {
      this.file = file;
      this.key = key;
    }
  }

  /** A file that is idle no more, and those paths that still lead to it as it was. */
  record Woken(FilePosition position, List<Path> links) {}

  private record Idle(FilePosition position, List<Path> links) {}

  private final Map<Path, Link> links = new HashMap<>();
  private final Map<FileState.Id, Idle> files = new HashMap<>();
  private long scan;

  /** {@code matches} are all those that lead to the position's file. */
  void add(FilePosition position, List<FileState> matches) throws IOException {
    Object key = Files.readAttributes(matches.get(0).path(), BasicFileAttributes.class).fileKey();
    matches.forEach(match -> links.put(match.path(), new Link(match, key)));
    files.put(
        matches.get(0).id(), new Idle(position, matches.stream().map(FileState::path).toList()));
  }

  void startScan() {
    scan++;
  }

  /** Whether a path that the scan has met leads to an idle file, which is as it was. */
  boolean confirm(Path path, BasicFileAttributes now) {
    Link link = links.get(path);
    if (link == null
        || link.file.size() != now.size()
        || link.file.modified() != now.lastModifiedTime().to(NANOSECONDS)
        || !Objects.equals(link.key, now.fileKey())) {
      return false;
    }
    link.seenInScan = scan;
    return true;
  }

  /** Gives up the files that the scan has not confirmed, and those that it met by a new path. */
  List<Woken> wake(Set<FileState.Id> metElsewhere) {
    List<FileState.Id> ids = new ArrayList<>(metElsewhere);
    for (Link link : links.values()) {
      if (link.seenInScan != scan) {
        ids.add(link.file.id());
      }
    }
    List<Woken> woken = new ArrayList<>();
    for (FileState.Id id : ids) {
      Idle idle = files.remove(id);
      if (idle != null) {
        List<Path> confirmed = new ArrayList<>();
        for (Path path : idle.links()) {
          Link link = links.remove(path);
          if (link != null && link.seenInScan == scan) {
            confirmed.add(path);
          }
        }
        woken.add(new Woken(idle.position(), confirmed));
      }
    }
    return woken;
  }

  boolean holds(Path path) {
    return links.containsKey(path);
  }

  boolean holds(FileState.Id id) {
    return files.containsKey(id);
  }

  /** The positions of the files that have these names now. */
  List<FilePosition> named(Set<String> names) {
    return names.isEmpty()
        ? List.of()
        : files.values().stream()
            .map(Idle::position)
            .filter(position -> names.contains(PathText.name(position.path())))
            .toList();
  }
}
