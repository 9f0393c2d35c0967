package io.fabwatch.core.event;

/**
 * Events that only say where a rank runs. Healthy jobs print them by the thousand, so they are
 * summarised for a later verdict, and neither stored nor counted.
 */
public final class Placement {
  /** The detail that holds how many ranks share the numbering of this one. */
  public static final String COMMUNICATOR_SIZE = "communicator_size";

  private Placement() {}

  public static boolean is(Event event) {
    return event.eventClass() == EventClass.PLACEMENT;
  }
}
