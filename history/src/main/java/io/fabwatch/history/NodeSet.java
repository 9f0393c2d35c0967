package io.fabwatch.history;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Some nodes, each once, as {@link NodeNumbering} numbers them. Its size follows the job's. */
final class NodeSet {
  private final int[] numbers;

  private NodeSet(int[] numbers) {
    this.numbers = numbers;
  }

  int size() {
    return numbers.length;
  }

  int get(int index) {
    return numbers[index];
  }

  boolean any(IntPredicate test) {
    for (int number : numbers) {
      if (test.test(number)) {
        return true;
      }
    }
    return false;
  }

  NodeSet plus(NodeSet others) {
    return new NodeSet(
        IntStream.concat(IntStream.of(numbers), IntStream.of(others.numbers)).distinct().toArray());
  }

  /** Collects one set after another, in the same memory. */
  static final class Collector {
    private int[] numbers = new int[64];
    private int size;

    /** For each node, the last set that took it. */
    private long[] takenBy = new long[64];

    private long set = 1;

    void add(int number) {
      if (number >= takenBy.length) {
        takenBy = Arrays.copyOf(takenBy, 2 * number);
        numbers = Arrays.copyOf(numbers, 2 * number);
      }
      if (takenBy[number] != set) {
        takenBy[number] = set;
        numbers[size++] = number;
      }
    }

    NodeSet take() {
      NodeSet taken = new NodeSet(Arrays.copyOf(numbers, size));
      size = 0;
      set++;
      return taken;
    }
  }
}
