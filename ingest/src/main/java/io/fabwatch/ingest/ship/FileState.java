package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;

/**
 * What one {@code stat} says of a file.
 *
 * @param modified in nanoseconds since 1970
 */
record FileState(Path path, Id id, long size, long modified) {
  /** The same for every link to a file. A remount changes the device, so it is never stored. */
  record Id(long device, long inode) {}

  static FileState of(Path path) throws IOException {
    Map<String, Object> stat = Files.readAttributes(path, "unix:dev,ino,size,lastModifiedTime");
    return new FileState(
        path,
        new Id((Long) requireNonNull(stat.get("dev")), (Long) requireNonNull(stat.get("ino"))),
        (Long) requireNonNull(stat.get("size")),
        ((FileTime) requireNonNull(stat.get("lastModifiedTime"))).to(NANOSECONDS));
  }

  long inode() {
    return id.inode();
  }
}
