package io.fabwatch.core.inventory;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.lang.ref.SoftReference;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that is known of one node, from every source and period. */
final class NodeHistory {
  /** Where sources disagree, the later row wins, and then what a person wrote. */
  private static final Comparator<Nic> WEAKEST_FIRST =
      comparing(Nic::start)
          .thenComparing(nic -> Set.of("csv", "json").contains(nic.source()))
          // Slurm's names for switches are arbitrary, but the fabric's logs use those of cabling.
          .thenComparing(nic -> nic.source().equals("cabling"))
          .thenComparing(Nic::source);

  /** What held once so many rows had begun. */
  private record Period(
      int begun, Map<String, Map<String, String>> nics, Map<String, String> shared) {}

  private final List<Nic> rows;

  /** Every rank of a node asks, but a whole machine's periods may not fit in the heap. */
  private volatile SoftReference<Period> recent = new SoftReference<>(null);

  NodeHistory(List<Nic> rows) {
    this.rows = rows;
  }

  /** The attributes of a NIC. When the NIC is unknown, those on which all of the node's agree. */
  Map<String, String> attributes(@Nullable String device, Instant time) {
    Period period = periodAt(time);
    return period.nics().getOrDefault(device, period.shared());
  }

  /** Each NIC's attributes, the node's own included, by device; by {@code #N} if it has no name. */
  Map<String, Map<String, String>> nics(Instant time) {
    return periodAt(time).nics();
  }

  private Period periodAt(Instant time) {
    int begun = 0;
    for (Nic row : rows) {
      begun += row.start().isAfter(time) ? 0 : 1;
    }
    Period period = recent.get();
    if (period == null || period.begun() != begun) {
      Map<String, Map<String, String>> nics = merge(current(time));
      nics.replaceAll((nic, attributes) -> Collections.unmodifiableMap(attributes));
      period =
          new Period(
              begun,
              Collections.unmodifiableMap(nics),
              Collections.unmodifiableMap(shared(nics.values())));
      recent = new SoftReference<>(period);
    }
    return period;
  }

  private static Map<String, Map<String, String>> merge(List<Nic> current) {
    Map<String, List<Nic>> nameless =
        current.stream().filter(nic -> nic.device() == null).collect(groupingBy(Nic::source));
    // A source's only nameless row describes the node; several describe a NIC each.
    Function<Nic, Optional<String>> nicOf =
        row ->
            row.device() != null
                ? Optional.of(row.device())
                : requireNonNull(nameless.get(row.source())).size() > 1
                    ? Optional.of("#" + row.ordinal())
                    : Optional.empty();
    Map<String, Map<String, String>> nics = new HashMap<>();
    current.forEach(row -> nicOf.apply(row).ifPresent(nic -> nics.put(nic, new HashMap<>())));
    if (nics.isEmpty()) {
      nics.put("#0", new HashMap<>());
    }
    for (Nic row : current) {
      Optional<String> own = nicOf.apply(row);
      nics.forEach(
          (nic, attributes) -> {
            if (own.orElse(nic).equals(nic)) {
              attributes.putAll(row.attributes());
            }
          });
    }
    return nics;
  }

  /** The device with this name, network interface or PCI address. */
  Optional<String> deviceOf(String hint, Instant time) {
    return nics(time).entrySet().stream()
        .filter(nic -> !nic.getKey().startsWith("#"))
        .filter(
            nic ->
                hint.equals(nic.getKey())
                    || hint.equals(nic.getValue().get("netdev"))
                    || hint.equalsIgnoreCase(nic.getValue().get("pci")))
        .map(Map.Entry::getKey)
        .findAny();
  }

  /** Of each source and device, the latest rows that are not after {@code time}. */
  private List<Nic> current(Instant time) {
    Function<Nic, List<String>> series =
        nic -> List.of(nic.source(), requireNonNullElse(nic.device(), ""));
    Map<List<String>, Instant> latest = new HashMap<>();
    rows.stream()
        .filter(nic -> !nic.start().isAfter(time))
        .forEach(
            nic -> latest.merge(series.apply(nic), nic.start(), (a, b) -> a.isAfter(b) ? a : b));
    return rows.stream()
        .filter(nic -> nic.start().equals(latest.get(series.apply(nic))))
        .sorted(WEAKEST_FIRST.thenComparing(nic -> nic.device() != null))
        .toList();
  }

  /**
   * One source may know a NIC's firmware and another only its address, so silence is no dissent.
   */
  private static Map<String, String> shared(Collection<Map<String, String>> nics) {
    Map<String, String> shared = new HashMap<>();
    nics.forEach(shared::putAll);
    shared
        .entrySet()
        .removeIf(
            attribute ->
                nics.stream()
                    .anyMatch(
                        nic ->
                            !nic.getOrDefault(attribute.getKey(), attribute.getValue())
                                .equals(attribute.getValue())));
    return shared;
  }
}
