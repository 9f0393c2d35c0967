package io.fabwatch.core.maintenance;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.inventory.Inventory;
import io.fabwatch.core.inventory.Port;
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
 * A maintenance window. It names nodes, as hosts or by their switches or links, or signatures. If
 * it names both, both must fit.
 *
 * @param cluster null for every cluster
 * @param hosts a hostlist; empty for none
 * @param signatures rules' ids, or codes such as {@code PTLTE_NOT_FOUND}
 * @param links each by either of its ends, as {@code SWITCH:PORT} or {@code HOST:DEVICE}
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
    String reason,
    List<String> links) {
  public Maintenance {
    links = List.copyOf(links);
    switches = List.copyOf(switches);
    signatures = List.copyOf(signatures);
  }

  /** A new window that names no link. */
  public static Maintenance of(
      @Nullable String cluster,
      String hosts,
      List<String> switches,
      List<String> signatures,
      Instant start,
      Instant end,
      String author,
      String reason) {
    return of(cluster, hosts, switches, List.of(), signatures, start, end, author, reason);
  }

  /** A new window; throws {@link IllegalArgumentException} with a reason fit for its author. */
  public static Maintenance of(
      @Nullable String cluster,
      String hosts,
      List<String> switches,
      List<String> links,
      List<String> signatures,
      Instant start,
      Instant end,
      String author,
      String reason) {
    links.forEach(
        link ->
            require(
                Port.parse(link.strip()).isPresent(),
                "'" + link + "' is no end of a link; write SWITCH:PORT or HOST:DEVICE"));
    List<String> names = Hostlist.expand(hosts);
    names.forEach(name -> require(Hosts.canonical(name) != null, "'" + name + "' is no host name"));
    require(
        !names.isEmpty() || !switches.isEmpty() || !links.isEmpty() || !signatures.isEmpty(),
        "a window needs hosts, a switch, a link or a signature");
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
            switches + (links.isEmpty() ? "" : links.toString()),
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
        reason,
        links.stream().map(String::strip).toList());
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** This window cut short. It stays on record, since history leaves its time out. */
  public Maintenance endedAt(Instant now) {
    Instant last = now.isBefore(start) ? start : now.isBefore(end) ? now : end;
    return new Maintenance(
        id, cluster, hosts, switches, signatures, start, last, author, reason, links);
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
    return !hosts.isEmpty() || !switches.isEmpty() || !links.isEmpty();
  }

  /** Its hosts, and the nodes on its switches and at the ends of its links. */
  public Set<String> nodes(Inventory inventory) {
    Stream<String> cabled =
        switches.isEmpty()
            ? Stream.empty()
            : inventory.nodes().stream()
                .filter(node -> !Collections.disjoint(switches, inventory.switches(node, start)));
    Stream<String> linked =
        ends(inventory).stream().map(Port::owner).filter(inventory.nodes()::contains);
    return Stream.of(namedHosts(inventory), cabled, linked)
        .flatMap(some -> some)
        .collect(Collectors.toSet());
  }

  /** Whether the work is on this port's link, or on what the port belongs to. */
  public boolean covers(Port port, Inventory inventory) {
    Port spelled = inventory.cabling().spelled(port);
    return ends(inventory).contains(spelled)
        || namesSwitch(spelled.owner(), inventory)
        || namedHosts(inventory).anyMatch(spelled.owner()::equals);
  }

  /** {@code name} is the inventory's, which the window may have spelled another way. */
  public boolean namesSwitch(String name, Inventory inventory) {
    return switches.stream()
        .anyMatch(
            own ->
                own.equals(name)
                    || inventory.cabling().switchNamed(own).filter(name::equals).isPresent());
  }

  private Stream<String> namedHosts(Inventory inventory) {
    return Hostlist.expand(hosts).stream()
        .map(Hosts::canonical)
        .filter(Objects::nonNull)
        .map(inventory::node);
  }

  /** Both ends of each link, where the cabling knows the other. */
  private Set<Port> ends(Inventory inventory) {
    return links.stream()
        .flatMap(link -> Port.parse(link).stream())
        .map(end -> inventory.cabling().spelled(end))
        .flatMap(
            end -> Stream.concat(Stream.of(end), inventory.cabling().farEnd(end, start).stream()))
        .collect(Collectors.toSet());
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
              .allMatch(name -> namesSwitch(name, inventory) || holdsAllOf(name, nodes, inventory));
      case LINK_ENDS ->
          suspects.stream()
              .flatMap(end -> Port.parse(end).stream())
              .anyMatch(end -> covers(end, inventory));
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
