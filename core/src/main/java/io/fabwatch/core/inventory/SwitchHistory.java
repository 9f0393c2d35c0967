package io.fabwatch.core.inventory;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Every import of one switch's cables. */
final class SwitchHistory {
  /** Where imports disagree, the later wins, and then what the fabric itself reported. */
  static final Comparator<Version> WEAKEST_FIRST =
      comparing(Version::start)
          .thenComparing(version -> version.cables().discovered())
          .thenComparing(Version::imported)
          .thenComparing(Version::name);

  /** {@code name} is the switch's one spelling, where imports differ in case. */
  record Version(String name, Instant start, String imported, SwitchCables cables) {}

  private final String name;
  private final List<Version> strongestFirst = new ArrayList<>(1);

  SwitchHistory(String name) {
    this.name = name;
  }

  String name() {
    return name;
  }

  void add(Version version) {
    strongestFirst.add(version);
    strongestFirst.sort(WEAKEST_FIRST.reversed());
  }

  List<Version> all() {
    return strongestFirst;
  }

  /** The latest discovered and the latest written version as of {@code time}, strongest first. */
  List<Version> at(Instant time) {
    List<Version> current = new ArrayList<>(2);
    for (Version version : strongestFirst) {
      if (version.start().isAfter(time)) {
        continue;
      }
      if (current.isEmpty()) {
        current.add(version);
      } else if (current.get(0).cables().discovered() != version.cables().discovered()) {
        current.add(version);
        break;
      }
    }
    return current;
  }
}
