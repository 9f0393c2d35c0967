package io.fabwatch.ingest.ship;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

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

  FileListing(List<Glob> globs, BiConsumer<Path, IOException> unreadable) throws IOException {
    this.globs = globs;
    this.unreadable = unreadable;
    for (Glob glob : globs) {
      for (Path path : glob.files(unreadable)) {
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
    }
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
    Consumer<Path> visitor =
        path -> {
          try {
            if (!byPath.containsKey(path)) {
              action.accept(FileState.of(path));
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
