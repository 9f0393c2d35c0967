package io.fabwatch.core.inventory;

import static java.util.Comparator.comparing;

import io.fabwatch.core.inventory.SwitchHistory.Version;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Decides which import is right about a port, where a cable was moved or imports disagree. */
final class PortClaims {
  /** One version's word on one port of its switch. */
  record Claim(Version version, Port near, Cable cable) {
    Link link() {
      return new Link(near, cable.far(), cable.toNode());
    }
  }

  private final BiFunction<String, Instant, List<Version>> versions;
  private final Map<Port, List<Port>> everCabledTo = new HashMap<>();

  /** {@code versions} gives those of a switch that hold at a time. */
  PortClaims(BiFunction<String, Instant, List<Version>> versions) {
    this.versions = versions;
  }

  /** Notes that some version has a cable from a switch's port to {@code far}. */
  void add(Port near, Port far) {
    List<Port> known = everCabledTo.computeIfAbsent(far, port -> new ArrayList<>(1));
    if (!known.contains(near)) {
      known.add(near);
    }
  }

  boolean wasEverAFarEnd(Port port) {
    return everCabledTo.containsKey(port);
  }

  /** The strongest claim on a port, unless a stronger one has the other end. */
  Optional<Claim> settled(Port port, Instant time) {
    return strongest(port, time)
        .filter(
            claim ->
                strongest(claim.link().otherEnd(port), time)
                    .filter(other -> other.link().equals(claim.link()))
                    .isPresent());
  }

  private Optional<Claim> strongest(Port port, Instant time) {
    List<Claim> claims = new ArrayList<>(2);
    addClaims(port, time, claims);
    for (Port near : everCabledTo.getOrDefault(port, List.of())) {
      addClaims(near, time, claims);
    }
    return claims.stream()
        .filter(claim -> claim.near().equals(port) || claim.cable().far().equals(port))
        .filter(claim -> !isGone(claim, time))
        .max(comparing(Claim::version, SwitchHistory.WEAKEST_FIRST));
  }

  private void addClaims(Port near, Instant time, List<Claim> claims) {
    for (Version version : versions.apply(near.owner(), time)) {
      Cable cable = version.cables().cables().get(near.name());
      if (cable != null) {
        claims.add(new Claim(version, near, cable));
      }
    }
  }

  /** A switch that was taken out gets no new version, but its neighbours' lack its cables. */
  private boolean isGone(Claim claim, Instant time) {
    Port far = claim.cable().far();
    if (claim.cable().toNode() || !claim.version().cables().discovered()) {
      return false;
    }
    for (Version other : versions.apply(far.owner(), time)) {
      if (other.cables().discovered() && !other.cables().cables().containsKey(far.name())) {
        return SwitchHistory.WEAKEST_FIRST.compare(other, claim.version()) > 0;
      }
    }
    return false;
  }
}
