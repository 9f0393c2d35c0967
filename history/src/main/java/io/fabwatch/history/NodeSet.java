package io.fabwatch.history;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Some nodes, each once, as {@link NodeNumbering} numbers them. Its size follows the job's. */
final class NodeSet {
  private final int[] numbers;

  private NodeSet(int[] numbers) {
    this.numbers = numbers;
  }

  static NodeSet of(IntStream numbers) {
    return new NodeSet(numbers.distinct().toArray());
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
    return of(IntStream.concat(IntStream.of(numbers), IntStream.of(others.numbers)));
  }
}
