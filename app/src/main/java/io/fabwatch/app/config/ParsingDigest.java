package io.fabwatch.app.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A digest of all that decides a file's events, so that backfill knows when to parse anew. */
public final class ParsingDigest {
  private static final String BUILT_IN = "/io/fabwatch/catalogue/";

  private ParsingDigest() {}

  public static String of(Config config) throws IOException {
    List<String> parts = new ArrayList<>();
    parts.add(String.valueOf(ParsingDigest.class.getPackage().getImplementationVersion()));
    parts.add(config.find(ConfigKey.TIMEZONE).orElse(ZoneId.systemDefault().getId()));
    Stream.of(
            ConfigKey.CLUSTER,
            ConfigKey.FILE_PATTERNS,
            ConfigKey.STACK_TIMEOUT,
            ConfigKey.STORE_ERROR_TEXT)
        .forEach(key -> parts.add(config.list(key).toString()));
    new TreeMap<>(new SiteConfig(config).counterLimits())
        .forEach((counter, limit) -> parts.add(counter + limit));
    for (String name : builtIn("index.txt").lines().toList()) {
      if (name.endsWith(".yaml") && !name.startsWith("#")) {
        parts.add(builtIn(name));
      }
    }
    for (String folder : config.list(ConfigKey.RULES_FOLDER)) {
      try (Stream<Path> files = Files.list(Path.of(folder))) {
        files
            .map(Path::toString)
            .filter(file -> file.matches(".*\\.ya?ml"))
            .sorted()
            .forEach(file -> parts.add(TextFile.readWhole(file)));
      }
    }
    return Ids.digest(parts.toArray(String[]::new));
  }

  private static String builtIn(String name) throws IOException {
    try (InputStream in = Catalogue.class.getResourceAsStream(BUILT_IN + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    }
  }
}
