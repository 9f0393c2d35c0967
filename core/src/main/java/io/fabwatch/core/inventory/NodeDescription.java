package io.fabwatch.core.inventory;

import io.fabwatch.core.node.Hosts;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text by which an InfiniBand switch or adapter describes itself. */
public final class NodeDescription {
  /** A director has a chip or two on each of its boards, as in CS7500/L01/U2. */
  private static final Pattern MANAGED_SWITCH =
      Pattern.compile("MF\\d+;(.+):[^:/]*((?:/\\w+){0,3}?)(?:/U1)?");

  private static final Pattern ADAPTER = Pattern.compile("(\\S+)(?: +([\\w.-]*\\d[\\w.-]*))?");

  private NodeDescription() {}

  /** NAME for {@code MF0;NAME:MODEL/U1}, and NAME/L01 for a director's board. */
  public static String switchName(String description) {
    Matcher managed = MANAGED_SWITCH.matcher(description.strip());
    return managed.matches() ? managed.group(1) + managed.group(2) : description.strip();
  }

  /**
   * Port {@code number} of the adapter "HOST DEVICE". Empty for the maker's text, which an adapter
   * has until its host has booted. An adapter that gives only its host is called hca.
   */
  public static Optional<Port> adapterPort(String description, int number) {
    Matcher adapter = ADAPTER.matcher(description.strip());
    if (!adapter.matches()) {
      return Optional.empty();
    }
    String device = adapter.group(2) == null ? "hca" : adapter.group(2);
    return Optional.ofNullable(Hosts.canonical(adapter.group(1)))
        .filter(host -> !host.equals("localhost"))
        .map(host -> Port.ofDevice(host, device, number));
  }
}
