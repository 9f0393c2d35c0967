package io.fabwatch.core.inventory;

import static java.util.Comparator.comparing;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Every import of one switch's cables. */
final class SwitchHistory {
  /**
   * Where imports disagree, the later wins, and then what the fabric itself reported. What
   * addresses imply counts only where no import says anything.
   */
  static final Comparator<Version> WEAKEST_FIRST =
      comparing((Version version) -> version.origin() != Origin.ADDRESSES)
          .thenComparing(Version::start)
          .thenComparing(Version::origin)
          .thenComparing(Version::imported)
          .thenComparing(Version::name);

  enum Origin {
    ADDRESSES,
    WRITTEN,
    DISCOVERED
  }

  /** {@code name} is the switch's one spelling, where imports differ in case. */
  record Version(String name, Origin origin, Instant start, String imported, SwitchCables cables) {}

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

  /** The latest version of each origin as of {@code time}, strongest first. */
  List<Version> at(Instant time) {
    List<Version> current = new ArrayList<>(2);
    Set<Origin> seen = EnumSet.noneOf(Origin.class);
    for (Version version : strongestFirst) {
      if (!version.start().isAfter(time) && seen.add(version.origin())) {
        current.add(version);
      }
    }
    return current;
  }
}
