package io.fabwatch.ingest.text;

import io.fabwatch.core.text.Words;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** The bounds on a YAML file. Aliases let a few lines stand for a tree of any size or depth. */
final class YamlLimits {
  private static final int CHARACTERS = 1_000_000;
  private static final int EXPANDED_CHARACTERS = 4 * CHARACTERS;
  private static final int DEPTH = 50;

  private final String file;
  private long size;

  YamlLimits(String file) {
    this.file = file;
  }

  /** The parser's own limits are looser, since its errors name no line. */
  static LoaderOptions options() {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    options.setNestingDepthLimit(2 * DEPTH);
    return options;
  }

  void checkText(String text) {
    if (text.length() > CHARACTERS) {
      throw new BadInput(file + ": it is longer than " + Words.count(CHARACTERS, "character"));
    }
  }

  BadInput tooDeep(long line) {
    return new BadInput(file, line, "values are nested more than " + DEPTH + " deep");
  }

  /** Walks the tree as a reader would, through every alias. */
  void checkTree(Node node, int depth) {
    long line = node.getStartMark().getLine() + 1L;
    if (depth > DEPTH) {
      throw tooDeep(line);
    }
    size += node instanceof ScalarNode scalar ? scalar.getValue().length() + 1 : 1;
    if (size > EXPANDED_CHARACTERS) {
      throw new BadInput(
          file,
          line,
          "aliases expand the file past " + Words.count(EXPANDED_CHARACTERS, "character"));
    }
    if (node instanceof SequenceNode list) {
      list.getValue().forEach(item -> checkTree(item, depth + 1));
    } else if (node instanceof MappingNode map) {
      for (NodeTuple pair : map.getValue()) {
        checkTree(pair.getKeyNode(), depth + 1);
        checkTree(pair.getValueNode(), depth + 1);
      }
    }
  }
}
