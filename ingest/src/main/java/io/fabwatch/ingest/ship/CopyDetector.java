package io.fabwatch.ingest.ship;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a new file from a copy of a followed one. {@code gzip} and {@code copytruncate} write the
 * copy while the original is still there, and its position moves only once that has gone.
 */
final class CopyDetector {
  private final Map<String, FilePosition> originals = new HashMap<>();
  private Set<FileState> before = Set.of();
  private Set<FileState> confirmed = new HashSet<>();

  /** The names of the files of which these may be copies. */
  static Set<String> originalsOf(List<FileListing.Match> matches) {
    Set<String> names = new HashSet<>();
    for (FileListing.Match match : matches) {
      Stream.of(RotatedNames.unpacked(match.name()), RotatedNames.unrotated(match.name()))
          .filter(name -> !name.equals(match.name()))
          .forEach(names::add);
    }
    return names;
  }

  /** Starts a turn that has new files to judge. */
  void among(List<FilePosition> followed) {
    before = confirmed;
    confirmed = new HashSet<>();
    originals.clear();
    followed.forEach(this::follow);
  }

  void follow(FilePosition position) {
    originals.put(PathText.name(position.path()), position);
  }

  /** Whether a file was found to be a copy, and has not changed since. */
  boolean isKnown(FileListing.Match match) {
    return before.contains(match.file())
        && originalOf(match) != null
        && confirmed.add(match.file());
  }

  /** Whether a file must be left alone for this turn. */
  boolean holdsBack(FileListing.Match match, FileContent content) throws IOException {
    FilePosition original = originalOf(match);
    if (original == null) {
      return false;
    }
    try (FileContent text = FileContent.open(original.path())) {
      if (content.isStartOf(text)) {
        confirmed.add(match.file());
        return true;
      }
      // The original may have been truncated a moment ago, which the next turn will see.
      return !original.isUnchanged(FileState.of(original.path())) && !text.holds(original.sent());
    }
  }

  private @Nullable FilePosition originalOf(FileListing.Match match) {
    String name = match.name();
    FilePosition original =
        originals.getOrDefault(
            RotatedNames.unpacked(name), originals.get(RotatedNames.unrotated(name)));
    return original == null || RotatedNames.areDifferentRuns(original.name(), name)
        ? null
        : original;
  }
}
