package io.fabwatch.ingest.files;

import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files that some names of files and folders stand for. */
public final class FileArguments {
  private FileArguments() {}

  /** Each file once, however often it is named, with folders walked in name order. */
  public static List<String> expand(List<String> arguments) {
    Map<Path, String> files = new LinkedHashMap<>();
    for (String argument : arguments) {
      try {
        for (String file : filesOf(argument)) {
          Path path = Path.of(file);
          files.putIfAbsent(Files.isRegularFile(path) ? path.toRealPath() : path, file);
        }
      } catch (IOException e) {
        throw BadInput.of(argument, e);
      } catch (UncheckedIOException e) {
        throw BadInput.of(argument, requireNonNull(e.getCause()));
      }
    }
    return List.copyOf(files.values());
  }

  private static List<String> filesOf(String argument) throws IOException {
    Path path = Path.of(argument);
    if (!argument.equals(TextFile.STANDARD_INPUT) && !Files.exists(path)) {
      throw new NoSuchFileException(argument);
    }
    if (!Files.isDirectory(path)) {
      return List.of(argument);
    }
    Path real = path.toRealPath();
    try (Stream<Path> walk = Files.walk(real)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> path.resolve(real.relativize(file)).toString())
          .sorted()
          .toList();
    }
  }
}
