package io.fabwatch.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Repeated measurements of one thing. */
final class Measurements {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  void addAll(Measurements others) {
    values.addAll(others.values);
  }

  double median() {
    return percentile(50);
  }

  /** The least value that is not below so many hundredths of all. */
  double percentile(int hundredths) {
    List<Double> sorted = values.stream().sorted().toList();
    return sorted.get(Math.max(0, (sorted.size() * hundredths + 99) / 100 - 1));
  }

  int size() {
    return values.size();
  }

  /** Each value in its turn. */
  String each(String format) {
    return values.stream()
        .map(value -> String.format(Locale.ROOT, format, value))
        .collect(joining(", "));
  }
}
