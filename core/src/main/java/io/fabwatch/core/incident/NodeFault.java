package io.fabwatch.core.incident;

import java.util.List;

/**
 * A fault that one node's own system log reports, as the search for recurrences needs it.
 *
 * @param gpu whether it is a GPU's; otherwise it is a link's
 * @param devices the NICs or GPUs that its lines name
 * @param times how often it happened within its incident
 */
public record NodeFault(String node, boolean gpu, List<String> devices, long times) {
  /** So many faults are no accident: a node that is rebooted twice loses its link twice. */
  public static final int MANY = 3;

  public static final String FLAPPING_ADVICE =
      "Reseat or replace the cable. If the faults go on, try another switch port, and then replace the NIC.";

  public NodeFault {
    devices = List.copyOf(devices);
  }
}
