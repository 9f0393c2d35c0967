package io.fabwatch.core.inventory;

import static java.util.Comparator.comparing;

import io.fabwatch.core.inventory.PortClaims.Claim;
import io.fabwatch.core.inventory.SwitchHistory.Origin;
import io.fabwatch.core.inventory.SwitchHistory.Version;
import java.lang.ref.SoftReference;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which port of one cluster's fabric was cabled to which, at any time. Immutable.
 *
 * <p>The indexes say only where an answer ever was. Each question is then put to the versions of
 * those few switches, so many imports cost no more than their rows.
 */
public final class Cabling {
  private record InPeriod(String owner, Instant periodStart) {}

  /** Enough for the switches and nodes of a large fabric in a few periods. */
  private static final int MOST_REMEMBERED = 50_000;

  /** A Slingshot switch's controller and chip have xnames of their own. */
  private static final Pattern PART_OF_SWITCH = Pattern.compile("(x\\d+c\\d+r\\d+)[ab]\\d");

  private static final Pattern PORT_OF_JACK = Pattern.compile("(j\\d+)p\\d");

  private final UnaryOperator<Port> nodePort;
  private final Map<Port, Port> portsByAddress = new HashMap<>();
  private final Map<String, SwitchHistory> switchesByAddress = new HashMap<>();
  private final Map<String, SwitchHistory> switches = new HashMap<>();
  private final PortClaims claims = new PortClaims(this::versions);
  private final Map<String, List<Port>> farPortsByOwner = new HashMap<>();
  private final Map<Long, List<SwitchHistory>> switchesByGuid = new HashMap<>();
  private final Map<Integer, List<SwitchHistory>> switchesByLid = new HashMap<>();
  private final Map<Long, List<Port>> nodePortsByGuid = new HashMap<>();
  private final Map<Integer, List<Port>> nodePortsByLid = new HashMap<>();
  private final NavigableSet<Instant> changes = new TreeSet<>();

  /** A search for paths asks for the links of every switch, and is made again and again. */
  private volatile SoftReference<Map<InPeriod, List<Link>>> remembered = new SoftReference<>(null);

  /** {@code nodePort} gives the inventory's names for those that cabling uses, such as xnames. */
  Cabling(List<Nic> rows, AddressedPorts addressed, UnaryOperator<Port> nodePort) {
    this.nodePort = nodePort;
    List<Nic> ordered = rows.stream().sorted(comparing(Nic::key)).toList();
    ordered.forEach(row -> register(String.valueOf(row.device())));
    // Successive imports repeat nearly every cable, and so share it.
    Map<String, Optional<Cable>> decoded = new HashMap<>();
    for (Nic row : ordered) {
      SwitchCables cables =
          SwitchCables.of(
              row,
              text -> decoded.computeIfAbsent(text, key -> Cable.decode(key).map(this::named)));
      Origin origin = cables.discovered() ? Origin.DISCOVERED : Origin.WRITTEN;
      add(origin, row.start(), row.attributes().getOrDefault(SwitchCables.IMPORTED, ""), cables);
    }
    addressed.forEachVersion((start, cables) -> add(Origin.ADDRESSES, start, "", cables));
    nameAddresses(addressed.nics());
  }

  /** Whether no cabling was imported, and no NIC has a Slingshot address. */
  public boolean isEmpty() {
    return switches.isEmpty();
  }

  /** Whether any import had a switch of this name or description, in any case. */
  public boolean isSwitch(String name) {
    return history(name) != null;
  }

  /** The inventory's spelling of a switch's name or description. */
  public Optional<String> switchNamed(String name) {
    return Optional.ofNullable(history(name)).map(SwitchHistory::name);
  }

  /** Whether any import gave this switch's GUID. A site's own table need not. */
  public boolean hasGuid(String name) {
    SwitchHistory history = history(name);
    return history != null && history.all().stream().anyMatch(each -> each.cables().guid() != 0);
  }

  /** The switch that has, or last had, this GUID. */
  public Optional<String> switchWithGuid(long guid, Instant time) {
    return switchesByGuid.getOrDefault(guid, List.of()).stream()
        .flatMap(history -> history.all().stream())
        .filter(version -> version.cables().guid() == guid && !version.start().isAfter(time))
        .max(SwitchHistory.WEAKEST_FIRST)
        .map(Version::name);
  }

  /** Empty if several switches have the LID, as in a cluster with a subnet for each rail. */
  public Optional<String> switchWithLid(int lid, Instant time) {
    return only(
        switchesByLid.getOrDefault(lid, List.of()).stream()
            .filter(history -> history.at(time).stream().anyMatch(v -> v.cables().lid() == lid))
            .map(SwitchHistory::name));
  }

  /** The node's port with this GUID, or the only cabled port of the adapter with it. */
  public Optional<Port> nodePortWithGuid(long guid, Instant time) {
    List<Port> ports = nodePortsByGuid.getOrDefault(guid, List.of());
    return nodePort(ports, time, cable -> cable.portGuid() == guid)
        .or(() -> nodePort(ports, time, cable -> cable.nodeGuid() == guid));
  }

  /** Empty if several ports have the LID. */
  public Optional<Port> nodePortWithLid(int lid, Instant time) {
    return nodePort(nodePortsByLid.getOrDefault(lid, List.of()), time, cable -> cable.lid() == lid);
  }

  /**
   * Port {@code number} of the switch or adapter with this GUID, or the node's port that has it.
   */
  public Optional<Port> port(long guid, int number, Instant time) {
    return switchWithGuid(guid, time)
        .map(name -> new Port(name, Integer.toString(number)))
        .or(
            () ->
                nodePort(
                    nodePortsByGuid.getOrDefault(guid, List.of()),
                    time,
                    cable ->
                        cable.nodeGuid() == guid
                            && cable
                                .far()
                                .equals(
                                    Port.ofDevice(
                                        cable.far().owner(), cable.far().device(), number))))
        .or(() -> nodePortWithGuid(guid, time));
  }

  /**
   * The port as links spell it. Its owner may be a description, in another case, or an alias; a
   * node's device may be an interface; and a Slingshot port may be given by its address.
   */
  public Port spelled(Port port) {
    Port addressed = portsByAddress.get(port);
    SwitchHistory history = history(port.owner());
    if (addressed != null) {
      return addressed;
    }
    if (history == null) {
      // A split port, such as 1/1/7:2, has a colon of its own, at which Port.parse cut it.
      return Port.parse(port.owner())
          .filter(whole -> isSwitch(whole.owner()))
          .map(whole -> spelled(new Port(whole.owner(), whole.name() + ":" + port.name())))
          .orElseGet(() -> nodePort.apply(port));
    }
    // One cable between two switches carries both ports of its jacks.
    Matcher jack = PORT_OF_JACK.matcher(port.name());
    boolean wholeJack =
        jack.matches() && claims.wasEverAFarEnd(new Port(history.name(), jack.group(1)));
    return new Port(history.name(), wholeJack ? jack.group(1) : port.name());
  }

  /** The link at a port. */
  public Optional<Link> link(Port port, Instant time) {
    return claims.settled(spelled(port), time).map(Claim::link);
  }

  /**
   * The link at a port, or else the last that it had. A fabric that is discovered while a link is
   * down lacks that link, so this is the one to ask about a port that a log names.
   */
  public Optional<Link> lastLink(Port port, Instant time) {
    return lastSettled(spelled(port), time).map(Claim::link);
  }

  /** The other end of {@link #lastLink}. */
  public Optional<Port> farEnd(Port port, Instant time) {
    return lastLink(port, time).map(link -> link.otherEnd(spelled(port)));
  }

  /** The serial number of the cable at a port. */
  public Optional<String> serial(Port port, Instant time) {
    return lastSettled(spelled(port), time)
        .map(claim -> claim.cable().serial())
        .filter(serial -> !serial.isEmpty());
  }

  /** The links of a switch, or those of a node on all its rails, in the order of its ports. */
  public List<Link> links(String switchOrNode, Instant time) {
    SwitchHistory history = history(switchOrNode);
    String owner =
        history != null ? history.name() : nodePort.apply(new Port(switchOrNode, "")).owner();
    Map<InPeriod, List<Link>> known = remembered.get();
    if (known == null || known.size() > MOST_REMEMBERED) {
      known = new ConcurrentHashMap<>();
      remembered = new SoftReference<>(known);
    }
    return known.computeIfAbsent(
        new InPeriod(owner, periodStart(time)), key -> settledLinks(owner, history, time));
  }

  private List<Link> settledLinks(String owner, @Nullable SwitchHistory history, Instant time) {
    NavigableSet<Port> ports = new TreeSet<>(farPortsByOwner.getOrDefault(owner, List.of()));
    if (history != null) {
      for (Version version : history.at(time)) {
        version.cables().cables().keySet().forEach(name -> ports.add(new Port(owner, name)));
      }
    }
    return ports.stream()
        .flatMap(port -> claims.settled(port, time).stream())
        .map(Claim::link)
        .distinct()
        .toList();
  }

  /** The switches that have a link, by name. This reads the whole fabric. */
  public List<String> switches(Instant time) {
    return switches.values().stream()
        .map(SwitchHistory::name)
        .filter(name -> !switchesByAddress.containsKey(name) && !links(name, time).isEmpty())
        .sorted()
        .toList();
  }

  /** The start of the period that holds {@code time}. All of a period's answers are the same. */
  public Instant periodStart(Instant time) {
    return Optional.ofNullable(changes.floor(time)).orElse(Instant.MIN);
  }

  /** When each period began, oldest first. */
  public List<Instant> periodStarts() {
    return List.copyOf(changes);
  }

  private Optional<Port> nodePort(List<Port> candidates, Instant time, Predicate<Cable> test) {
    List<Claim> found =
        candidates.stream()
            .flatMap(port -> lastSettled(port, time).stream())
            .filter(claim -> test.test(claim.cable()))
            .toList();
    // An address that has moved belongs to the port that is still cabled.
    return only(found.stream().map(claim -> claim.cable().far()))
        .or(
            () ->
                only(
                    found.stream()
                        .map(claim -> claim.cable().far())
                        .filter(port -> claims.settled(port, time).isPresent())));
  }

  private Optional<Claim> lastSettled(Port port, Instant time) {
    if (history(port.owner()) == null && !claims.wasEverAFarEnd(port)) {
      return Optional.empty();
    }
    for (Instant start : changes.headSet(time, true).descendingSet()) {
      Optional<Claim> claim = claims.settled(port, start);
      if (claim.isPresent()) {
        return claim;
      }
    }
    return Optional.empty();
  }

  private List<Version> versions(String name, Instant time) {
    SwitchHistory history = switches.get(key(name));
    return history == null ? List.of() : history.at(time);
  }

  private @Nullable SwitchHistory history(String name) {
    String plain = name.startsWith("MF") ? NodeDescription.switchName(name) : name;
    String key = key(plain);
    return switchesByAddress.getOrDefault(key, switches.get(key));
  }

  private static String key(String name) {
    String key = name.toLowerCase(Locale.ROOT);
    if (!key.startsWith("x")) {
      return key;
    }
    Matcher part = PART_OF_SWITCH.matcher(key);
    return part.matches() ? part.group(1) : key;
  }

  private SwitchHistory register(String name) {
    return switches.computeIfAbsent(key(name), key -> new SwitchHistory(name));
  }

  private Cable named(Cable cable) {
    Port far = cable.far();
    return cable.withFar(
        cable.toNode() ? nodePort.apply(far) : new Port(register(far.owner()).name(), far.name()));
  }

  /** Makes g0s31:42 another name of the port at which the NIC with that address is plugged in. */
  private void nameAddresses(Map<SlingshotAddress, Port> nics) {
    Map<String, Set<String>> owners = new HashMap<>();
    nics.forEach(
        (address, nic) ->
            claims
                .settled(nic, Instant.MAX)
                .map(Claim::near)
                .ifPresent(
                    port -> {
                      portsByAddress.put(address.switchPort(), port);
                      owners
                          .computeIfAbsent(address.switchName(), name -> new HashSet<>())
                          .add(port.owner());
                    }));
    owners.forEach(
        (alias, names) ->
            only(names.stream())
                .filter(name -> !name.equals(alias))
                .ifPresent(name -> switchesByAddress.put(alias, register(name))));
  }

  private void add(Origin origin, Instant start, String imported, SwitchCables cables) {
    SwitchHistory history = register(cables.name());
    history.add(new Version(history.name(), origin, start, imported, cables));
    changes.add(start);
    index(switchesByGuid, cables.guid(), history);
    index(switchesByLid, cables.lid(), history);
    cables
        .cables()
        .forEach(
            (port, cable) -> {
              claims.add(new Port(history.name(), port), cable.far());
              index(farPortsByOwner, cable.far().owner(), cable.far());
              index(nodePortsByGuid, cable.nodeGuid(), cable.far());
              index(nodePortsByGuid, cable.portGuid(), cable.far());
              index(nodePortsByLid, cable.lid(), cable.far());
            });
  }

  /** An address of zero is none. */
  private static <K, V> void index(Map<K, List<V>> index, K key, V value) {
    if (key instanceof Number address && address.longValue() == 0) {
      return;
    }
    List<V> values = index.computeIfAbsent(key, absent -> new ArrayList<>(1));
    if (!values.contains(value)) {
      values.add(value);
    }
  }

  private static <T> Optional<T> only(Stream<T> candidates) {
    List<T> found = candidates.distinct().limit(2).toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }
}
