package io.fabwatch.ingest.ship;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.FileWrites;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The positions of one shipper on disk. Holds a lock, since two shippers would undo each other's.
 *
 * <p>The file's first line holds all positions, and each further line a change to them. A save thus
 * costs what has changed, and the file is written anew once the changes outnumber the positions.
 */
public final class Checkpoint implements Closeable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int VERSION = 2;

  /** So few positions are always written whole. */
  private static final int FEW = 100;

  private record Stored(int version, @Nullable List<Entry> files) {}

  private record Change(@Nullable List<Entry> removed, @Nullable List<Entry> added) {}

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
  private final Set<FilePosition> positions = new LinkedHashSet<>();

  /**
   * How many entries may yet be appended. None at first, since a crash may have cut the last line.
   */
  private int room;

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
    byte[] text = Files.readAllBytes(file);
    try (JsonParser json = JSON.createParser(text)) {
      Stored stored = JSON.readValue(json, Stored.class);
      if (stored == null
          || stored.files() == null
          || stored.version() < 1
          || stored.version() > VERSION) {
        throw unusable("it is not of version 1 or " + VERSION);
      }
      stored.files().forEach(entry -> positions.add(entry.position(stored.version())));
      int end = (int) json.currentLocation().getByteOffset();
      String changes = new String(text, end, text.length - end, UTF_8);
      // A change that a crash cut short has no line break, and its lines are sent again.
      for (String line : changes.substring(0, changes.lastIndexOf('\n') + 1).lines().toList()) {
        if (!line.isBlank()) {
          apply(JSON.readValue(line, Change.class));
        }
      }
      return List.copyOf(positions);
    } catch (JsonProcessingException e) {
      throw unusable(e.getOriginalMessage().lines().findFirst().orElse("it is not JSON"));
    }
  }

  private void apply(@Nullable Change change) {
    if (change == null || change.removed() == null || change.added() == null) {
      throw unusable("a line after its first is no change of positions");
    }
    change.removed().forEach(entry -> positions.remove(entry.position(VERSION)));
    change.added().forEach(entry -> positions.add(entry.position(VERSION)));
  }

  /** Stores {@code after} in place of {@code before}. A crash leaves the one or the other. */
  void replace(Collection<FilePosition> before, Collection<FilePosition> after) throws IOException {
    Set<FilePosition> kept = new HashSet<>(after);
    List<FilePosition> removed =
        before.stream().filter(old -> !kept.contains(old) && positions.contains(old)).toList();
    List<FilePosition> added = after.stream().filter(next -> !positions.contains(next)).toList();
    if (removed.isEmpty() && added.isEmpty()) {
      return;
    }
    removed.forEach(positions::remove);
    positions.addAll(added);
    room -= removed.size() + added.size();
    if (room < 0 || !Files.exists(file)) {
      rewrite();
      room = positions.size() - FEW;
    } else {
      write(file, new Change(entries(removed), entries(added)), StandardOpenOption.APPEND);
    }
  }

  private static List<Entry> entries(Collection<FilePosition> positions) {
    return positions.stream().map(Entry::of).toList();
  }

  /** Writes one line, and syncs once: SYNC would wait for the disk after every buffer. */
  private static void write(Path path, Object value, StandardOpenOption how) throws IOException {
    FileWrites.naming(
        path,
        () -> {
          try (FileChannel channel =
              FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, how)) {
            OutputStream out = Channels.newOutputStream(channel);
            JSON.writer().without(JsonGenerator.Feature.AUTO_CLOSE_TARGET).writeValue(out, value);
            out.write('\n');
            channel.force(false);
          }
        });
  }

  private void rewrite() throws IOException {
    Path next = sibling(".next");
    write(next, new Stored(VERSION, entries(positions)), StandardOpenOption.TRUNCATE_EXISTING);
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
