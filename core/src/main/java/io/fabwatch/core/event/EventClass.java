package io.fabwatch.core.event;

import io.fabwatch.core.text.Word;

/** What kind of trouble a message reports. */
public final class EventClass extends Word {
  /** Delivery or a connection failed while the job ran. */
  public static final EventClass TRANSPORT = new EventClass("transport", true);

  /** A port, a cable, NIC hardware or firmware. */
  public static final EventClass LINK = new EventClass("link", true);

  /** Match entries, queues, registrations, locked memory or contexts ran out. */
  public static final EventClass RESOURCE = new EventClass("resource", true);

  /** Device open, addressing, VNI or provider choice. */
  public static final EventClass SETUP = new EventClass("setup", true);

  /** A driver, library or ABI mismatch. */
  public static final EventClass VERSION = new EventClass("version", true);

  /** A rank died by itself. */
  public static final EventClass PROCESS = new EventClass("process", false);

  /** Tasks were terminated, time ran out, or a node failed. */
  public static final EventClass LAUNCHER = new EventClass("launcher", false);

  /** No trouble: the node on which a rank runs. */
  public static final EventClass PLACEMENT = new EventClass("placement", false);

  private final boolean fabric;

  /** A class that this release does not know starts no incident. */
  @SuppressWarnings("UnusedMethod") // Word calls it.
  private EventClass(Unknown word) {
    this(word.text(), false);
  }

  private EventClass(String text, boolean fabric) {
    super(text);
    this.fabric = fabric;
  }

  /** Only fabric events start an incident; the others can explain one. */
  public boolean fabric() {
    return fabric;
  }
}
