package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** A file, a folder, or a shell pattern in which {@code **} crosses folders. */
public record Glob(String pattern) {
  /** The JVM puts U+FFFD for a byte that is not UTF-8, so such a name is found only by matching. */
  private static final Pattern WILDCARD = Pattern.compile("[*?\\[{\uFFFD]");

  /** The regular files that match now. What cannot be read goes to {@code unreadable}. */
  public List<Path> files(BiConsumer<Path, IOException> unreadable) throws IOException {
    return files((file, attributes) -> false, unreadable);
  }

  /** The same, less those that the caller has {@code known} at sight. */
  List<Path> files(
      BiPredicate<Path, BasicFileAttributes> known, BiConsumer<Path, IOException> unreadable)
      throws IOException {
    List<Path> files = new ArrayList<>();
    Path whole = whole();
    if (Files.isRegularFile(whole)) {
      walk(
          whole,
          0,
          (file, attributes) -> {
            if (!known.test(file, attributes)) {
              files.add(file);
            }
          },
          unreadable);
      return files;
    }
    Path base = base();
    PathMatcher matcher = matcher(rest(base).toString());
    forEachInReach(
        (file, attributes) -> {
          if (!known.test(file, attributes) && matcher.matches(base.relativize(file))) {
            files.add(file);
          }
        },
        unreadable);
    Collections.sort(files);
    return files;
  }

  /** Every regular file in the folders that the pattern reaches, whether it matches or not. */
  void forEachInReach(
      BiConsumer<Path, BasicFileAttributes> action, BiConsumer<Path, IOException> unreadable)
      throws IOException {
    Path base = base();
    Path rest = rest(base);
    if (WILDCARD.matcher(rest.getName(0).toString()).find()) {
      int depth = rest.toString().contains("**") ? Integer.MAX_VALUE : rest.getNameCount();
      walk(base, depth, action, unreadable);
    } else {
      // It is absent or out of bounds, and only the attempt tells which.
      walk(base.resolve(rest.getName(0)), 0, (file, attributes) -> {}, unreadable);
    }
  }

  static void walk(
      Path base,
      int depth,
      BiConsumer<Path, BasicFileAttributes> action,
      BiConsumer<Path, IOException> unreadable)
      throws IOException {
    Files.walkFileTree(
        base,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        depth,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            // A link shows as one only if it cannot be followed, and its reader will say why.
            if (attributes.isRegularFile()
                || (attributes.isSymbolicLink() && !Files.notExists(file))) {
              action.accept(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            // A link back to a folder above hides nothing, nor does a file that has gone.
            if (!(failure instanceof FileSystemLoopException
                || failure instanceof NoSuchFileException)) {
              unreadable.accept(file, failure);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
            return failure == null ? FileVisitResult.CONTINUE : visitFileFailed(folder, failure);
          }
        });
  }

  private Path whole() {
    return Path.of(pattern).toAbsolutePath().normalize();
  }

  /** The deepest folder of the pattern that exists. */
  private Path base() {
    Path base = whole();
    while (!Files.isDirectory(base)) {
      base = requireNonNull(base.getParent());
    }
    return base;
  }

  private Path rest(Path base) {
    return base.equals(whole()) ? Path.of("**") : base.relativize(whole());
  }

  /**
   * As in a shell, and unlike in Java, a {@code **} between slashes also matches no folder at all.
   */
  private PathMatcher matcher(String glob) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + glob.replace("**/", "{,**/}"));
    } catch (PatternSyntaxException e) {
      throw new BadInput(pattern + ": bad pattern: " + e.getDescription());
    }
  }
}
