package io.fabwatch.core.inventory;

import java.util.Optional;

/** Where a Slingshot NIC is plugged in, which the low 20 bits of its fabric address spell out. */
public record SlingshotAddress(int group, int switchNumber, int port) {
  private static final String PREFIX = "NIC ";

  /** Reads 0x7ea, 2026, or an unresolved {@link Peer}'s name. */
  public static Optional<SlingshotAddress> parse(String text) {
    return Addresses.spell(text.startsWith(PREFIX) ? text.substring(PREFIX.length()) : text, "nic")
        .filter(spelled -> spelled.startsWith(PREFIX))
        .map(spelled -> Guids.parse(spelled.substring(PREFIX.length())))
        .filter(address -> address >= 0 && address < 1 << 20)
        .map(Long::intValue)
        .map(address -> new SlingshotAddress(address >> 11, address >> 6 & 31, address & 63));
  }

  public String groupName() {
    return "g" + group;
  }

  /** The switch's name where no inventory gives it another. */
  public String switchName() {
    return groupName() + "s" + switchNumber;
  }

  public Port switchPort() {
    return new Port(switchName(), Integer.toString(port));
  }

  @Override
  public String toString() {
    return "group " + group + ", switch " + switchNumber + ", port " + port;
  }
}
