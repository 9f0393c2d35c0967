package io.fabwatch.ingest.ship;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.FileWrites;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions of one shipper on disk. Holds a lock, since two shippers would undo each other's.
 */
public final class Checkpoint implements Closeable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int VERSION = 2;

  private record Stored(int version, @Nullable List<Entry> files) {}

  /** Version 1 had only the fields up to {@code sent}. */
  private record Entry(
      String name,
      String path,
      long inode,
      long offset,
      long fingerprint,
      long sent,
      long firstLine,
      long size,
      long modified,
      boolean drained) {

    static Entry of(FilePosition position) {
      FilePosition.Sent sent = position.sent();
      return new Entry(
          position.name(),
          PathText.stored(position.path()),
          position.inode(),
          sent.offset(),
          sent.fingerprint(),
          sent.end(),
          sent.firstLine(),
          position.size(),
          position.modified(),
          position.drained());
    }

    FilePosition position(int version) {
      return new FilePosition(
          name,
          PathText.fromStored(path),
          inode,
          version == 1 ? FilePosition.UNKNOWN : size,
          modified,
          new FilePosition.Sent(offset, sent, fingerprint, firstLine),
          drained);
    }
  }

  private final Path file;
  private final FileChannel lock;

  public Checkpoint(Path file) throws IOException {
    this.file = file.toAbsolutePath();
    Files.createDirectories(requireNonNull(this.file.getParent()));
    lock = FileChannel.open(sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new IOException(
          file + " is in use by another shipper; stop it, or choose another with --state");
    }
  }

  List<FilePosition> load() throws IOException {
    if (!Files.exists(file)) {
      return List.of();
    }
    try {
      Stored stored = JSON.readValue(file.toFile(), Stored.class);
      if (stored == null
          || stored.files() == null
          || stored.version() < 1
          || stored.version() > VERSION) {
        throw unusable("it is not of version 1 or " + VERSION);
      }
      return stored.files().stream().map(entry -> entry.position(stored.version())).toList();
    } catch (JsonProcessingException e) {
      throw unusable(e.getOriginalMessage().lines().findFirst().orElse("it is not JSON"));
    }
  }

  /** A crash leaves the old positions or the new ones, never a mix. */
  void save(Collection<FilePosition> positions) throws IOException {
    Path next = sibling(".next");
    byte[] json =
        JSON.writeValueAsBytes(new Stored(VERSION, positions.stream().map(Entry::of).toList()));
    FileWrites.naming(
        next,
        () ->
            Files.write(
                next,
                json,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.WRITE,
                StandardOpenOption.SYNC));
    Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  private BadInput unusable(String cause) {
    return new BadInput(
        file
            + ": not a shipper's state: "
            + cause
            + "; delete it to ship every file from its start");
  }

  private Path sibling(String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }
}
