package io.fabwatch.app.config;

import static java.util.Objects.requireNonNull;

import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.TextFile;
import io.fabwatch.ingest.text.YamlNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Reads settings from YAML and the environment. No error quotes what may be part of a secret. */
final class ConfigSources {

  private static final Set<String> LAUNCHER_VARIABLES = Set.of("FABWATCH_JAVA_OPTS");
  private static final String FILE_KEY = ".file";
  private static final String FILE_VARIABLE = "_FILE";

  private ConfigSources() {}

  static Map<String, Setting> ofFile(String file) {
    Map<String, Setting> settings = new HashMap<>();
    parse(file).ifPresent(root -> flatten("", root, settings));
    return settings;
  }

  static Map<String, Setting> ofEnvironment(Map<String, String> environment) {
    Map<String, Setting> settings = new HashMap<>();
    environment.forEach(
        (variable, value) -> {
          if (variable.startsWith("FABWATCH_") && !LAUNCHER_VARIABLES.contains(variable)) {
            add(variable, value, settings);
          }
        });
    return settings;
  }

  private static void add(String variable, String value, Map<String, Setting> settings) {
    Optional<String> direct = KnownKeys.ofVariable(variable);
    Optional<String> path =
        direct.or(() -> KnownKeys.ofVariable(withoutEnd(variable, FILE_VARIABLE)));
    if (path.isEmpty()) {
      if (KnownKeys.isInSection(variable)) {
        throw new BadInput(variable + ": unknown key; docs/configuration.md lists the keys");
      }
      // Kubernetes and others set variables that start with a service's name.
      // The logger is no constant, since finding it would slow every start.
      LoggerFactory.getLogger(ConfigSources.class)
          .warn("ignoring {}, which names no key", variable);
      return;
    }
    Setting setting =
        direct.isEmpty()
            ? Setting.inFile(value, variable)
            : Setting.of(value.isEmpty() ? List.of() : List.of(value), variable);
    if (settings.put(path.get(), setting) != null) {
      String plain = KnownKeys.variableOf(path.get());
      throw new BadInput(plain + " and " + plain + FILE_VARIABLE + " are both set");
    }
  }

  /** The parser quotes what it found, such as the rest of a password that starts with a star. */
  private static Optional<YamlNode> parse(String file) {
    String text = TextFile.readWhole(file);
    try {
      return YamlNode.parse(file, text);
    } catch (BadInput e) {
      throw new BadInput(
          requireNonNull(e.getMessage())
              .replaceFirst(
                  "(?s)(: not YAML: .*?found)\\b.*",
                  "$1 unexpected text; quote values that hold punctuation, and indent with spaces"));
    }
  }

  private static void flatten(String prefix, YamlNode map, Map<String, Setting> settings) {
    map.entries()
        .forEach(
            (name, value) -> {
              String path = prefix + name;
              String owner = withoutEnd(path, FILE_KEY);
              if (value.isMap()) {
                flatten(path + ".", value, settings);
              } else if (KnownKeys.contains(path)) {
                List<String> values = value.items().stream().map(YamlNode::text).toList();
                put(path, Setting.of(values, value.where()), settings);
              } else if (KnownKeys.contains(owner)) {
                put(owner, Setting.inFile(value.text(), value.where()), settings);
              } else if (!value.isNull() || !KnownKeys.isSection(path)) {
                throw unknown(path, value, settings);
              }
            });
  }

  private static void put(String path, Setting setting, Map<String, Setting> settings) {
    if (settings.put(path, setting) != null) {
      throw new BadInput(setting.origin() + ": '" + path + "' is given twice");
    }
  }

  /** A brace, a comma or a missing space turns an unquoted secret into a key. */
  private static BadInput unknown(String path, YamlNode value, Map<String, Setting> settings) {
    String word = path.replaceFirst("(?s)[:=].*", "");
    return value.error(
        KnownKeys.secretAbove(path)
            .or(() -> secretAt(value.where(), settings))
            .or(() -> Optional.of(word).filter(start -> !start.equals(path)))
            .map(
                before ->
                    "an unknown key follows '"
                        + before
                        + "'; write 'KEY: VALUE' with the value in quotes, or 'KEY: {file: PATH}'")
            .orElseGet(() -> KnownKeys.unknown(path)));
  }

  private static Optional<String> secretAt(String line, Map<String, Setting> settings) {
    return settings.entrySet().stream()
        .filter(each -> each.getValue().origin().equals(line) && KnownKeys.isSecret(each.getKey()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static String withoutEnd(String text, String end) {
    return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
  }
}
