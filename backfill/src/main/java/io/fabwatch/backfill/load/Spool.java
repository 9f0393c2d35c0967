package io.fabwatch.backfill.load;

import io.fabwatch.ingest.text.BadInput;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;

/**
 * A backfill's folder: the events of each file that was parsed, from which a killed run resumes,
 * and scratch space. It holds users' text, so only its owner may enter.
 */
final class Spool implements Closeable {
  private final Path folder;
  private final Path parsed;
  private final FileChannel lock;

  /** Forgets what was parsed under other {@code rules}. */
  Spool(Path folder, String rules) throws IOException {
    this.folder = Files.createDirectories(folder).toRealPath();
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    parsed = this.folder.resolve("parsed-" + rules);
    Path lockFile = this.folder.resolve("lock");
    lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new BadInput("another backfill of the same folders is running; it holds " + lockFile);
    }
    try (Stream<Path> entries = Files.list(this.folder)) {
      for (Path entry : entries.toList()) {
        if (!entry.equals(parsed) && !entry.equals(lockFile)) {
          remove(entry);
        }
      }
    }
  }

  Path folder() {
    return folder;
  }

  DiskBuckets buckets(String name) throws IOException {
    return new DiskBuckets(folder.resolve(name));
  }

  /** Where the events of a file with this stamp are, once it has been parsed to its end. */
  Path entry(String stamp) throws IOException {
    return Files.createDirectories(parsed.resolve(stamp.substring(0, 2))).resolve(stamp);
  }

  Path draft() {
    return folder.resolve("draft");
  }

  void discard() throws IOException {
    remove(folder);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private static void remove(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          remove(entry);
        }
      }
    }
    Files.delete(path);
  }
}
