package io.fabwatch.app.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A key's values and where they were set. They may lie in a file of their own. */
final class Setting {
  private static final int FILE_LIMIT = 1 << 20;

  private final String origin;
  private final @Nullable String file;
  private @Nullable List<String> values;

  private Setting(String origin, @Nullable String file, @Nullable List<String> values) {
    this.origin = origin;
    this.file = file;
    this.values = values;
  }

  static Setting of(List<String> values, String origin) {
    return new Setting(origin, null, values);
  }

  static Setting inFile(String file, String origin) {
    return new Setting(origin, file, null);
  }

  String origin() {
    return origin;
  }

  boolean isInFile() {
    return file != null;
  }

  /** Reads the file on first use, so that a command needs no access to secrets it does not use. */
  synchronized List<String> values() {
    if (values == null) {
      values = List.of(read(requireNonNull(file)));
    }
    return values;
  }

  private String read(String name) {
    try (InputStream in = Files.newInputStream(Path.of(name))) {
      byte[] bytes = in.readNBytes(FILE_LIMIT + 1);
      if (bytes.length > FILE_LIMIT) {
        throw new IOException("it is larger than 1 MiB");
      }
      String text = new String(bytes, UTF_8).replaceFirst("\\r?\\n\\z", "");
      // A token that is silently missing would leave the console open.
      if (text.isBlank()) {
        throw new IOException("it is empty");
      }
      return text;
    } catch (IOException e) {
      throw BadInput.of(origin + ": " + name, e);
    } catch (InvalidPathException e) {
      throw new BadInput(origin + ": not the name of a file");
    }
  }
}
