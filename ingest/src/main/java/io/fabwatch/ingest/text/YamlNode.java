package io.fabwatch.ingest.text;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** A YAML value that knows its file and line. Scalars stay text: {@code 2.10} is no number. */
public final class YamlNode {
  private final String file;
  private final String name;
  private final Node node;
  private final int line;

  private YamlNode(String file, String name, Node node, Node place) {
    this.file = file;
    this.name = name;
    this.node = node;
    this.line = place.getStartMark().getLine() + 1;
  }

  /** The document in {@code text}; empty if there is none. */
  public static Optional<YamlNode> parse(String file, String text) {
    YamlLimits limits = new YamlLimits(file);
    limits.checkText(text);
    LoaderOptions options = YamlLimits.options();
    StreamReader reader = new StreamReader(text);
    Node root;
    try {
      root = new Composer(new ParserImpl(reader, options), new Resolver(), options).getSingleNode();
    } catch (MarkedYAMLException e) {
      throw new BadInput(file, e.getProblemMark().getLine() + 1L, "not YAML: " + e.getProblem());
    } catch (YAMLException e) {
      throw String.valueOf(e.getMessage()).startsWith("Nesting Depth")
          ? limits.tooDeep(reader.getLine() + 1L)
          : new BadInput(file + ": not YAML: " + e.getMessage());
    } catch (IllegalArgumentException e) {
      // SnakeYAML leaves these to the classes that it builds numbers and tags with.
      throw new BadInput(file, reader.getLine() + 1L, "not YAML: a bad escape or tag");
    }
    if (root == null) {
      return Optional.empty();
    }
    limits.checkTree(root, 0);
    return Optional.of(new YamlNode(file, "the file", root, root));
  }

  public String where() {
    return file + ":" + line;
  }

  public int line() {
    return line;
  }

  public BadInput error(String cause) {
    return new BadInput(file, line, cause);
  }

  public boolean isMap() {
    return node instanceof MappingNode;
  }

  public boolean isNull() {
    return node.getTag().equals(Tag.NULL);
  }

  public String text() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw error(name + " must be a single value");
  }

  /** The items of a list. A single value is a list of one. */
  public List<YamlNode> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream()
            .map(item -> new YamlNode(file, "each item of " + name, item, item))
            .toList()
        : isNull() ? List.of() : List.of(this);
  }

  public Map<String, YamlNode> entries() {
    if (!(node instanceof MappingNode map)) {
      throw error(name + " must hold 'key: value' pairs");
    }
    Map<String, YamlNode> entries = new LinkedHashMap<>();
    for (NodeTuple pair : map.getValue()) {
      String key = new YamlNode(file, "a key", pair.getKeyNode(), pair.getKeyNode()).text();
      YamlNode value = new YamlNode(file, "'" + key + "'", pair.getValueNode(), pair.getKeyNode());
      if (entries.put(key, value) != null) {
        throw value.error("'" + key + "' is given twice");
      }
    }
    return entries;
  }

  /** This map, once it is known to hold no other keys. */
  public YamlNode allowing(String... keys) {
    List<String> allowed = List.of(keys);
    entries()
        .forEach(
            (key, value) -> {
              if (!allowed.contains(key)) {
                throw value.error(
                    "unknown key '" + key + "'; the keys are " + String.join(", ", allowed));
              }
            });
    return this;
  }

  public Optional<YamlNode> find(String key) {
    return Optional.ofNullable(entries().get(key)).filter(value -> !value.isNull());
  }

  public YamlNode get(String key) {
    return find(key).orElseThrow(() -> error("'" + key + "' is missing"));
  }

  public @Nullable String optionalText(String key) {
    return find(key).map(YamlNode::text).orElse(null);
  }

  public List<YamlNode> list(String key) {
    return find(key).map(YamlNode::items).orElse(List.of());
  }

  public boolean flag(String key) {
    String value = requireNonNullElse(optionalText(key), "false");
    if (!value.equals("true") && !value.equals("false")) {
      throw get(key).error("'" + key + "' must be true or false, not '" + value + "'");
    }
    return value.equals("true");
  }
}
