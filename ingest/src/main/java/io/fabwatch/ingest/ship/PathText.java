package io.fabwatch.ingest.ship;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import io.fabwatch.ingest.text.Encoding;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Absolute paths as text. A path keeps bytes that are not UTF-8, and so does its URI, but its
 * string has U+FFFD in their place and names no file.
 */
final class PathText {
  private PathText() {}

  /** The name that a file's lines carry. Each part is decoded as a line of a log is. */
  static String name(Path path) {
    return isPlain(path)
        ? path.toString()
        : Arrays.stream(path.toUri().getRawPath().split("/"))
            .map(part -> URLDecoder.decode(part.replace("+", "%2B"), ISO_8859_1))
            .map(part -> Encoding.BYTES.decode(part.getBytes(ISO_8859_1), 0, part.length()))
            .collect(joining("/"));
  }

  static String stored(Path path) {
    return isPlain(path) ? path.toString() : path.toUri().toString();
  }

  static Path fromStored(String text) {
    return text.startsWith("file:") ? Path.of(URI.create(text)) : Path.of(text);
  }

  private static boolean isPlain(Path path) {
    return path.toString().indexOf('\uFFFD') < 0;
  }
}
