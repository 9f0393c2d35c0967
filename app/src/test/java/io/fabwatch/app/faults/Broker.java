package io.fabwatch.app.faults;

import io.fabwatch.local.servers.LocalKafka;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/** A broker in a process of its own, so that it can be killed. */
final class Broker {
  private Broker() {}

  /** Takes a folder and a port, and runs until its standard input closes. */
  public static void main(String[] arguments) throws IOException {
    try (var unused = new LocalKafka(Path.of(arguments[0]), Integer.parseInt(arguments[1]))) {
      System.in.transferTo(OutputStream.nullOutputStream());
    }
  }
}
