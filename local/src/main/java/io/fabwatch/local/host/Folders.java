package io.fabwatch.local.host;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where this machine and user keep things by default. */
public final class Folders {
  private Folders() {}

  /** Root's is not under its home, which the unprivileged Elasticsearch could not enter. */
  public static Path data() {
    return isRoot() ? Path.of("/var/lib/fabwatch") : ofUser("XDG_DATA_HOME", ".local/share");
  }

  public static Path cache() {
    return ofUser("XDG_CACHE_HOME", ".cache");
  }

  public static boolean isRoot() {
    return "root".equals(System.getProperty("user.name"));
  }

  /** The kernel's own name for the machine, where it tells; asking DNS can take many seconds. */
  public static String hostName() {
    try {
      Path kernel = Path.of("/proc/sys/kernel/hostname");
      return Files.exists(kernel)
          ? Files.readString(kernel).strip()
          : InetAddress.getLocalHost().getHostName();
    } catch (IOException e) {
      return "localhost";
    }
  }

  private static Path ofUser(String variable, String underHome) {
    String set = System.getenv(variable);
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    return (set == null || set.isEmpty() ? Path.of(home, underHome) : Path.of(set))
        .resolve("fabwatch");
  }
}
