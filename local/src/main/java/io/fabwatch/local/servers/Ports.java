package io.fabwatch.local.servers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Ports on 127.0.0.1, the only address that the local stack uses. */
public final class Ports {
  public static final String LOOPBACK = "127.0.0.1";

  private Ports() {}

  /** Throws with the port, its use and the option that moves it, if something holds it. */
  public static void requireFree(int port, String use, String option) throws IOException {
    try {
      listen(port).close();
    } catch (IOException e) {
      throw new IOException(
          "port "
              + port
              + ", for "
              + use
              + ", is taken or not allowed ("
              + e.getMessage()
              + "); choose another with "
              + option);
    }
  }

  public static int anyFree() throws IOException {
    try (ServerSocket socket = listen(0)) {
      return socket.getLocalPort();
    }
  }

  private static ServerSocket listen(int port) throws IOException {
    return new ServerSocket(port, 1, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
  }
}
