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
  private static final String CABLING = "cabling";
  private static final String CABLED_AS = "cabled_as";

  /** Where sources disagree, the later row wins, and then what a person wrote. */
  private static final Comparator<Nic> WEAKEST_FIRST =
      comparing(Nic::start)
          .thenComparing(nic -> Set.of("csv", "json").contains(nic.source()))
          // Slurm's names for switches are arbitrary, but the fabric's logs use those of cabling.
          .thenComparing(nic -> nic.source().equals(CABLING))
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

  private static Map<String, Map<String, String>> merge(List<Nic> rows) {
    List<Nic> current = rows.stream().map(row -> underItsOwnName(row, rows)).toList();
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
    nics.values().forEach(NodeHistory::placeByAddress);
    return nics;
  }

  /** Cabling calls a NIC HCA-1 or hsn0. Its LID or interface tells which device that is. */
  private static Nic underItsOwnName(Nic row, List<Nic> rows) {
    String device = row.device();
    if (device == null || !row.source().equals(CABLING)) {
      return row;
    }
    List<Nic> others =
        rows.stream()
            .filter(other -> other.device() != null && !other.source().equals(CABLING))
            .toList();
    if (others.stream().anyMatch(other -> device.equals(other.device()))) {
      return row;
    }
    // A cluster with a subnet for each rail may give all of a node's NICs one LID.
    List<String> same =
        others.stream()
            .filter(
                other ->
                    listed(other.attributes(), "netdev").contains(device)
                        || !Collections.disjoint(
                            listed(other.attributes(), "lid"), listed(row.attributes(), "lid")))
            .map(Nic::device)
            .distinct()
            .toList();
    if (same.size() != 1) {
      return row;
    }
    Map<String, String> attributes = new HashMap<>(row.attributes());
    attributes.put(CABLED_AS, device);
    return new Nic(row.cluster(), row.node(), CABLING, same.get(0), 0, row.validFrom(), attributes);
  }

  private static void placeByAddress(Map<String, String> nic) {
    String address = nic.get("nic_address");
    if (address != null && !nic.containsKey("switch")) {
      SlingshotAddress.parse(address)
          .ifPresent(
              place -> {
                nic.put("switch", place.switchName());
                nic.putIfAbsent("group", place.groupName());
              });
    }
  }

  /** When a NIC's address or switch may have changed; empty for a node with no such address. */
  List<Instant> addressChanges() {
    return rows.stream().noneMatch(row -> row.attributes().containsKey("nic_address"))
        ? List.of()
        : rows.stream().map(Nic::start).distinct().sorted().toList();
  }

  /**
   * The device with this name, network interface or PCI address. An interface that systemd named
   * after its PCI address needs no {@code netdev}.
   */
  Optional<String> deviceOf(String hint, Instant time) {
    Map<String, Map<String, String>> nics = nics(time);
    if (nics.containsKey(hint)) {
      return Optional.of(hint).filter(name -> !name.startsWith("#"));
    }
    Optional<String> pci = PciAddresses.spell(hint);
    return nics.entrySet().stream()
        .filter(nic -> !nic.getKey().startsWith("#"))
        .filter(
            nic ->
                listed(nic.getValue(), "netdev").contains(hint)
                    || hint.equals(nic.getValue().get(CABLED_AS))
                    || (pci.isPresent()
                        && pci.equals(PciAddresses.spell(nic.getValue().getOrDefault("pci", "")))))
        .map(Map.Entry::getKey)
        .min(Comparator.naturalOrder());
  }

  private static List<String> listed(Map<String, String> attributes, String name) {
    String list = attributes.get(name);
    return list == null ? List.of() : List.of(list.split(" *, *"));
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
