package io.fabwatch.ingest.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads sysfs. Drivers differ in the files they offer, so each is optional. */
public final class SysfsFiles {
  private SysfsFiles() {}

  public static void requireTree(Path root) {
    if (!Files.isDirectory(root.resolve("class"))) {
      throw new BadInput(root + ": this is not a sysfs tree; it has no folder 'class'");
    }
  }

  /** Empty if the kernel will not tell: it fails the read of an unused GID, for one. */
  public static String text(Path file) {
    try {
      return Files.readString(file, ISO_8859_1).trim();
    } catch (IOException e) {
      return "";
    }
  }

  public static List<Path> children(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), e);
    }
  }

  public static String name(Path path) {
    return path.getFileName().toString();
  }
}
