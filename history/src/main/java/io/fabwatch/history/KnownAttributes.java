package io.fabwatch.history;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.fabwatch.core.inventory.Nic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** The inventory's columns and values, against which a request's spelling is checked. */
public final class KnownAttributes {
  private static final int CHOICES_SHOWN = 20;

  private final SortedMap<String, SortedSet<String>> values = new TreeMap<>();

  public KnownAttributes(List<Nic> rows) {
    rows.forEach(
        row ->
            row.attributes()
                .forEach(
                    (name, value) ->
                        values.computeIfAbsent(name, key -> new TreeSet<>()).add(value)));
  }

  /**
   * The attributes with so few values that one can be picked from a list, unlike a serial number.
   */
  public SortedMap<String, SortedSet<String>> withFewValues() {
    SortedMap<String, SortedSet<String>> few = new TreeMap<>(values);
    few.values().removeIf(known -> known.size() > CHOICES_SHOWN);
    return few;
  }

  /** The request as the inventory spells it. */
  ComparisonRequest resolve(ComparisonRequest asked) {
    String before = requireNonNull(asked.before());
    if (values.isEmpty()) {
      throw new InvalidComparison(
          "before", "there is no inventory to say which nodes had '" + before + "'");
    }
    String by = asked.by() == null ? onlyOneWith(before) : attribute(asked.by());
    String after = asked.after() == null ? null : value("after", by, asked.after());
    return new ComparisonRequest(by, value("before", by, before), after, null, asked.selection());
  }

  private String attribute(String name) {
    return find(values.keySet(), name.replace('-', '_').replace(' ', '_'))
        .or(() -> find(values.keySet(), name))
        .orElseThrow(
            () ->
                new InvalidComparison(
                    "by",
                    "the inventory has no attribute '" + name + "'" + choices(values.keySet())));
  }

  private String value(String field, String attribute, String value) {
    Set<String> known = requireNonNull(values.get(attribute));
    return find(known, value)
        .orElseThrow(
            () ->
                new InvalidComparison(
                    field, "no node ever had " + attribute + " '" + value + "'" + choices(known)));
  }

  private String onlyOneWith(String value) {
    List<String> names =
        values.entrySet().stream()
            .filter(entry -> entry.getValue().contains(value))
            .map(Map.Entry::getKey)
            .toList();
    if (names.size() != 1) {
      throw new InvalidComparison(
          "by",
          "say with --by which attribute of the inventory is meant" + choices(values.keySet()),
          "say which attribute of the inventory is meant" + choices(values.keySet()));
    }
    return names.get(0);
  }

  private static Optional<String> find(Set<String> known, String text) {
    return known.contains(text)
        ? Optional.of(text)
        : known.stream().filter(text.strip()::equalsIgnoreCase).findFirst();
  }

  private static String choices(Set<String> known) {
    return "; it has "
        + known.stream().limit(CHOICES_SHOWN).collect(joining(", "))
        + (known.size() > CHOICES_SHOWN ? " and more" : "");
  }
}
