package io.fabwatch.ingest.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The files that the patterns match at one moment, each once however many links lead to it. */
final class FileListing {
  /** A file, and the best of the paths under which it matched. */
  record Match(Path link, FileState file) {
    String name() {
      return PathText.name(link);
    }

    /**
     * A position keeps to a link's target, which it can finish when the link is pointed elsewhere.
     */
    FilePosition position() throws IOException {
      Path path = Files.isSymbolicLink(link) ? link.toRealPath() : link;
      return FilePosition.atStart(
          name(), new FileState(path, file.id(), file.size(), file.modified()));
    }
  }

  private final List<Glob> globs;
  private final BiConsumer<Path, IOException> unreadable;
  private final Map<Path, FileState> byPath = new HashMap<>();
  private final Map<FileState.Id, Match> byId = new LinkedHashMap<>();

  private final IdleFiles idle;
  private final List<FilePosition> woken = new ArrayList<>();
  private long visited;

  /** Takes from {@code idle} the files that need a closer look, and leaves out the others. */
  FileListing(List<Glob> globs, IdleFiles idle, BiConsumer<Path, IOException> unreadable)
      throws IOException {
    this.globs = globs;
    this.idle = idle;
    this.unreadable = unreadable;
    idle.startScan();
    for (Glob glob : globs) {
      glob.files(this::isIdle, unreadable).forEach(this::add);
    }
    for (IdleFiles.Woken file : idle.wake(byId.keySet())) {
      woken.add(file.position());
      file.links().forEach(this::add);
    }
  }

  private boolean isIdle(Path path, BasicFileAttributes attributes) {
    visited++;
    return idle.confirm(path, attributes);
  }

  private void add(Path path) {
    try {
      FileState file = stateOf(path);
      byPath.put(path, file);
      Match other = byId.get(file.id());
      if (other == null || (!other.link().equals(path) && rank(path) > rank(other.link()))) {
        byId.put(file.id(), new Match(path, file));
      }
    } catch (IOException e) {
      unreadable.accept(path, e);
    }
  }

  /** The positions of the files that were idle until now. */
  List<FilePosition> woken() {
    return woken;
  }

  /** How many files it came across, whether they match or not. */
  long visited() {
    return visited;
  }

  /** Each file under all of the paths by which it matched. */
  Map<FileState.Id, List<FileState>> links() {
    return byPath.values().stream().collect(Collectors.groupingBy(FileState::id));
  }

  Collection<Match> matches() {
    return byId.values();
  }

  Optional<FileState> matchAt(Path path) {
    return Optional.ofNullable(byPath.get(path));
  }

  Optional<String> nameOf(FileState file) {
    return Optional.ofNullable(byId.get(file.id())).map(Match::name);
  }

  FileState stateOf(Path path) throws IOException {
    FileState file = byPath.get(path);
    return file != null ? file : FileState.of(path);
  }

  /** The files that do not match, in {@code folders} and wherever the patterns reach. */
  void forEachOther(Collection<Path> folders, Consumer<FileState> action) throws IOException {
    BiConsumer<Path, BasicFileAttributes> visitor =
        (path, attributes) -> {
          try {
            if (!byPath.containsKey(path) && !idle.holds(path)) {
              Optional.of(FileState.of(path))
                  .filter(file -> !idle.holds(file.id()))
                  .ifPresent(action);
            }
          } catch (IOException e) {
            unreadable.accept(path, e);
          }
        };
    // What cannot be read here was not asked for, or has been reported by the first walk.
    BiConsumer<Path, IOException> ignored = (path, failure) -> {};
    for (Path folder : Set.copyOf(folders)) {
      Glob.walk(folder, 1, visitor, ignored);
    }
    for (Glob glob : globs) {
      glob.forEachInReach(visitor, ignored);
    }
  }

  /** A name that gives a job is best, and then one that passes through no symbolic link. */
  private static int rank(Path path) throws IOException {
    return (RotatedNames.givesJob(PathText.name(path)) ? 2 : 0)
        + (path.toRealPath().equals(path) ? 1 : 0);
  }
}
