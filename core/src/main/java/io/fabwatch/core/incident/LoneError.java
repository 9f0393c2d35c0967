package io.fabwatch.core.incident;

import io.fabwatch.core.inventory.Component;
import java.util.List;

/**
 * The peer that a job's errors name, and what else they could have named.
 *
 * @param peer the peer's node or address and what holds it, smallest first
 * @param placed whether the peer is known to be one of the job's nodes
 * @param firstNode whether it is the first of them, where programs put the rank that all others
 *     call
 * @param jobNodes the job's nodes, as a hostlist
 * @param spread how many of them each switch, cabinet and group holds
 */
public record LoneError(
    List<Component> peer,
    boolean placed,
    boolean firstNode,
    String jobNodes,
    List<Share> spread,
    Verdict.Evidence line) {

  /** How many of a job's nodes a component holds. */
  public record Share(Component component, int nodes) {}

  public LoneError {
    peer = List.copyOf(peer);
    spread = List.copyOf(spread);
  }
}
