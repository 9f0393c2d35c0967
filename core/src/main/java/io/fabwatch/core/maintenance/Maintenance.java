package io.fabwatch.core.maintenance;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.node.Hostlist;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Ids;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A maintenance window. It names nodes, as hosts or by their switches, or signatures. If it names
 * both, both must fit.
 *
 * @param cluster null for every cluster
 * @param hosts a hostlist; empty for none
 * @param signatures rules' ids, or codes such as {@code PTLTE_NOT_FOUND}
 */
public record Maintenance(
    String id,
    @Nullable String cluster,
    String hosts,
    List<String> switches,
    List<String> signatures,
    Instant start,
    Instant end,
    String author,
    String reason) {
  public Maintenance {
    switches = List.copyOf(switches);
    signatures = List.copyOf(signatures);
  }

  /** A new window; throws {@link IllegalArgumentException} with a reason fit for its author. */
  public static Maintenance of(
      @Nullable String cluster,
      String hosts,
      List<String> switches,
      List<String> signatures,
      Instant start,
      Instant end,
      String author,
      String reason) {
    List<String> names = Hostlist.expand(hosts);
    names.forEach(name -> require(Hosts.canonical(name) != null, "'" + name + "' is no host name"));
    require(
        !names.isEmpty() || !switches.isEmpty() || !signatures.isEmpty(),
        "a window needs hosts, a switch or a signature");
    require(
        Stream.concat(switches.stream(), signatures.stream()).noneMatch(String::isBlank),
        "a switch or a signature must not be blank");
    require(!author.isBlank(), "a window needs an author");
    require(!reason.isBlank(), "a window needs a reason");
    require(end.isAfter(start), "a window must end after it starts");
    String id =
        Ids.of(
            start,
            requireNonNullElse(cluster, ""),
            hosts,
            switches.toString(),
            signatures.toString(),
            author,
            reason);
    return new Maintenance(
        id,
        cluster == null || cluster.isBlank() ? null : cluster.strip(),
        names.isEmpty() ? "" : hosts.strip(),
        switches.stream().map(String::strip).toList(),
        signatures.stream().map(String::strip).toList(),
        start,
        end,
        author,
        reason);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** This window cut short. It stays on record, since history leaves its time out. */
  public Maintenance endedAt(Instant now) {
    Instant last = now.isBefore(start) ? start : now.isBefore(end) ? now : end;
    return new Maintenance(id, cluster, hosts, switches, signatures, start, last, author, reason);
  }

  /** Whether it is open or still to come. One that was cancelled ends at its start. */
  public boolean isAhead(Instant now) {
    return end.isAfter(now) && end.isAfter(start);
  }

  public boolean isOpenAt(Instant time) {
    return !time.isBefore(start) && time.isBefore(end);
  }

  public boolean isFor(String otherCluster) {
    return cluster == null || cluster.equals(otherCluster);
  }

  public boolean namesNodes() {
    return !hosts.isEmpty() || !switches.isEmpty();
  }

  /** Its hosts, and the nodes on its switches. */
  public Set<String> nodes(Inventory inventory) {
    Stream<String> named =
        Hostlist.expand(hosts).stream()
            .map(Hosts::canonical)
            .filter(Objects::nonNull)
            .map(inventory::node);
    Stream<String> cabled =
        switches.isEmpty()
            ? Stream.empty()
            : inventory.nodes().stream()
                .filter(node -> !Collections.disjoint(switches, inventory.switches(node, start)));
    return Stream.concat(named, cabled).collect(Collectors.toSet());
  }

  /** Whether the work explains an incident, whenever that happened. */
  public boolean explains(Incident incident, Inventory inventory) {
    return isFor(incident.cluster())
        && (namesNodes() || !signatures.isEmpty())
        && (!namesNodes() || holdsTheFault(incident, inventory))
        && (signatures.isEmpty() || namesAll(incident.signatures()));
  }

  private boolean namesAll(List<Incident.SignatureCount> kinds) {
    return !kinds.isEmpty() && kinds.stream().allMatch(this::names);
  }

  private boolean names(Incident.SignatureCount kind) {
    return signatures.contains(kind.signature())
        || (kind.code() != null && signatures.contains(kind.code()));
  }

  /** A suspect counts in place of its victims, so work on a bystander mutes nothing. */
  private boolean holdsTheFault(Incident incident, Inventory inventory) {
    Set<String> nodes = nodes(inventory);
    List<String> suspects = incident.verdict().suspects();
    Verdict.Kind kind = incident.verdict().kind();
    boolean accuses = kind.blamesEquipment() && !suspects.isEmpty();
    return switch (accuses ? kind.suspects() : Verdict.Suspects.NONE) {
      case HOSTS -> nodes.containsAll(suspects);
      case SWITCHES ->
          suspects.stream()
              .allMatch(name -> switches.contains(name) || holdsAllOf(name, nodes, inventory));
      case LINK_ENDS ->
          suspects.stream()
              .map(end -> end.substring(0, Math.max(0, end.lastIndexOf(':'))))
              .anyMatch(owner -> switches.contains(owner) || nodes.contains(owner));
      case NONE, ATTRIBUTES ->
          incident.nodeCount() > 0 && nodes.containsAll(Hostlist.expand(incident.nodes()));
    };
  }

  private boolean holdsAllOf(String switchName, Set<String> nodes, Inventory inventory) {
    List<String> cabled =
        inventory.nodes().stream()
            .filter(node -> inventory.switches(node, start).contains(switchName))
            .toList();
    return !cabled.isEmpty() && nodes.containsAll(cabled);
  }
}
