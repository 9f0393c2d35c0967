package io.fabwatch.ingest.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Finds many words in one pass over a text, which it {@link NormalizedText folds} as it reads:
 * Aho-Corasick, as a dense table. A state is the offset of its row.
 */
final class WordAutomaton {
  static final int START = 0;

  /** Longer words are hardly rarer, and only enlarge the table. */
  private static final int LONGEST = 12;

  /** The symbols for a character that no word has, and for one that is not plain text. */
  private static final byte OTHER = 0;

  private static final byte ODD = 1;
  private static final int[] NONE = {};

  private final byte[] symbols = new byte[256];
  private final int width;
  private final int[] moves;

  /** By row, the lists whose words end there. */
  private final int[][] hits;

  /** A node of the trie of words. */
  private static final class Node {
    final char last;
    final List<Node> children = new ArrayList<>(1);
    int[] lists = NONE;
    int row;
    int suffixRow;

    Node(char last) {
      this.last = last;
    }

    Node child(char c) {
      for (Node child : children) {
        if (child.last == c) {
          return child;
        }
      }
      children.add(new Node(c));
      return children.get(children.size() - 1);
    }
  }

  /** The words of the lists in {@code alarming} raise an alarm, as does what is not plain text. */
  WordAutomaton(List<List<String>> lists, BitSet alarming) {
    Node root = new Node(NormalizedText.FOREIGN);
    for (int index = 0; index < lists.size(); index++) {
      for (String word : lists.get(index)) {
        Node node = root;
        for (int i = 0; i < Math.min(LONGEST, word.length()); i++) {
          node = node.child(word.charAt(i));
        }
        node.lists = both(node.lists, new int[] {index});
      }
    }
    List<Node> nodes = breadthFirst(root);
    width = assignSymbols(nodes);
    moves = new int[nodes.size() * width];
    moves[ODD] = ~START;
    hits = new int[nodes.size()][];
    hits[0] = NONE;
    for (Node node : nodes) {
      fillRow(node, alarming);
    }
  }

  /** The state after a character from 0 to 255; inverted, and so negative, on an alarm. */
  int next(int state, int character) {
    return moves[state + symbols[character]];
  }

  /** The lists that have a word which ends in this state. */
  int[] hits(int state) {
    return hits[state / width];
  }

  private static List<Node> breadthFirst(Node root) {
    List<Node> nodes = new ArrayList<>(List.of(root));
    for (int row = 0; row < nodes.size(); row++) {
      nodes.get(row).row = row;
      nodes.addAll(nodes.get(row).children);
    }
    return nodes;
  }

  private int assignSymbols(List<Node> nodes) {
    int next = ODD + 1;
    for (Node node : nodes) {
      if (node.row > 0 && symbols[node.last] == OTHER) {
        symbols[node.last] = (byte) next++;
      }
    }
    for (char c = 0; c < symbols.length; c++) {
      symbols[c] =
          c == '\t' || (c >= ' ' && c <= '~')
              ? symbols[NormalizedText.of(c)]
              : c == '\n' ? OTHER : ODD;
    }
    return next;
  }

  /** A node moves as its longest proper suffix does, except towards its own children. */
  private void fillRow(Node node, BitSet alarming) {
    int state = node.row * width;
    System.arraycopy(moves, node.suffixRow * width, moves, state, width);
    for (Node child : node.children) {
      int inherited = moves[state + symbols[child.last]];
      child.suffixRow = (inherited < 0 ? ~inherited : inherited) / width;
      hits[child.row] = both(child.lists, hits[child.suffixRow]);
      boolean alarm = false;
      for (int list : hits[child.row]) {
        alarm |= alarming.get(list);
      }
      moves[state + symbols[child.last]] = alarm ? ~(child.row * width) : child.row * width;
    }
    if (NormalizedText.runs(node.last)) {
      moves[state + symbols[node.last]] = state;
    }
  }

  private static int[] both(int[] some, int[] more) {
    if (some.length == 0) {
      return more;
    }
    int[] all = Arrays.copyOf(some, some.length + more.length);
    System.arraycopy(more, 0, all, some.length, more.length);
    return all;
  }
}
