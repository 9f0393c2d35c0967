package io.fabwatch.ingest.ship;

import java.nio.file.Path;

/**
 * How far one file has been shipped.
 *
 * @param name the name that its lines carry, which stays when the file is rotated
 * @param path where the file is now
 * @param size with {@code inode} and {@code modified}, the file as it was when last looked at
 * @param drained whether it held nothing more to send then
 */
record FilePosition(
    String name, Path path, long inode, long size, long modified, Sent sent, boolean drained) {

  /** The size of a file in a checkpoint of version 1, which kept none. */
  static final long UNKNOWN = -1;

  /**
   * The part of a file that has been sent. Places count bytes of the unpacked text.
   *
   * @param offset the start of the first line that has not been sent whole
   * @param end the end of all that was sent, an unfinished last line included
   * @param fingerprint a checksum of the bytes at the start of the file and just before the offset
   * @param firstLine a checksum of the first line
   */
  record Sent(long offset, long end, long fingerprint, long firstLine) {
    static final Sent NOTHING = new Sent(0, 0, 0, 0);
  }

  static FilePosition atStart(String name, FileState file) {
    return of(name, file, Sent.NOTHING, file.size() == 0);
  }

  /** This position in a file that holds what was sent, and may hold more. */
  FilePosition in(FileState file) {
    return of(name, file, sent, drained && isUnchanged(file));
  }

  FilePosition advanced(Sent to, boolean toTheEnd) {
    return new FilePosition(name, path, inode, size, modified, to, toTheEnd);
  }

  /** Spares idle files an open, which a metadata server would feel. */
  boolean isUnchanged(FileState file) {
    return file.inode() == inode && file.size() == size && file.modified() == modified;
  }

  /** With no whole line sent, content cannot tell this file from any other. */
  boolean isBlank() {
    return sent.offset() == 0;
  }

  private static FilePosition of(String name, FileState file, Sent sent, boolean drained) {
    return new FilePosition(
        name, file.path(), file.inode(), file.size(), file.modified(), sent, drained);
  }
}
