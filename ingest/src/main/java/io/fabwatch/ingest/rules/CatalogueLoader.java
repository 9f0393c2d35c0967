package io.fabwatch.ingest.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the built-in rule files and a site's own, and makes one catalogue of them. */
public final class CatalogueLoader {
  private static final String RESOURCES = "/io/fabwatch/catalogue/";

  private CatalogueLoader() {}

  /** A site's files come first, and replace built-in rules and frames that have the same id. */
  public static Catalogue load(@Nullable Path siteFolder) {
    Catalogue builtIn = BuiltIn.CATALOGUE;
    if (siteFolder == null) {
      return builtIn;
    }
    Map<String, Regex> known = new HashMap<>();
    builtIn.rules().forEach(rule -> known.put(rule.pattern().source(), rule.pattern()));
    return compile(siteFiles(siteFolder), known);
  }

  /** Read once, at first use. */
  private static final class BuiltIn {
    static final Catalogue CATALOGUE =
        CatalogueSnapshot.read().orElseGet(() -> compile(List.of(), Map.of()));
  }

  /**
   * From the YAML, since a site's terms can change any pattern. {@code known} ones are not checked
   * again.
   */
  static Catalogue compile(List<RuleFile> site, Map<String, Regex> known) {
    List<RuleFile> builtIn =
        resource("index.txt")
            .lines()
            .filter(name -> !name.isBlank() && !name.startsWith("#"))
            .map(name -> new RuleFile(name, resource(name)))
            .toList();
    Vocabulary vocabulary = new Vocabulary(known);
    Stream.concat(builtIn.stream(), site.stream()).forEach(file -> file.define(vocabulary));

    List<RuleFamily> families = new ArrayList<>();
    List<Frame> frames = new ArrayList<>();
    Set<String> overridden = new HashSet<>();
    for (List<RuleFile> layer : List.of(site, builtIn)) {
      Map<String, String> defined = new HashMap<>();
      for (RuleFile file : layer) {
        file.claimIds(defined);
        file.frames(vocabulary).stream()
            .filter(frame -> !overridden.contains(frame.id()))
            .forEach(frames::add);
        List<Rule> rules =
            file.rules(vocabulary).stream()
                .filter(rule -> !overridden.contains(rule.id()))
                .toList();
        if (!rules.isEmpty()) {
          families.add(new RuleFamily(file.name(), file.title(), rules));
        }
      }
      overridden.addAll(defined.keySet());
    }
    Set<String> signatures =
        families.stream()
            .flatMap(family -> family.rules().stream())
            .map(Rule::id)
            .collect(Collectors.toSet());
    return new Catalogue(
        families,
        frames,
        vocabulary.tables(),
        site.stream().flatMap(file -> file.burstRules(signatures).stream()).toList());
  }

  /** Changes whenever the rule files of a folder do. */
  public static String digest(Path siteFolder) {
    return Ids.digest(
        sitePaths(siteFolder).stream()
            .flatMap(path -> Stream.of(path, TextFile.readWhole(path)))
            .toArray(String[]::new));
  }

  private static List<RuleFile> siteFiles(Path folder) {
    return sitePaths(folder).stream()
        .map(path -> new RuleFile(path, TextFile.readWhole(path)))
        .toList();
  }

  private static List<String> sitePaths(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new BadInput(folder + ": no such folder of rules");
    }
    try (Stream<Path> paths = Files.list(folder)) {
      return paths
          .map(Path::toString)
          .filter(path -> path.endsWith(".yaml") || path.endsWith(".yml"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), e);
    }
  }

  private static String resource(String name) {
    try (InputStream in = CatalogueLoader.class.getResourceAsStream(RESOURCES + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
