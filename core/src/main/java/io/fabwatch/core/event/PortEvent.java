package io.fabwatch.core.event;

import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the fabric's own records say of a port or a whole switch: an event from a system log with
 * the detail {@code port_state}. Such an event has no reporter and no job, since the host that
 * wrote the log only passes the news on.
 *
 * @param far the other end of the link, if the record gives it
 */
public record PortEvent(Event event, State state, End near, End far) {

  public static final String STATE = "port_state";

  /**
   * Set to {@code no} on a {@code down} from a source that never says that a link is up again, and
   * to {@code yes} on a kernel's loss of a link whose return gives a {@code carrier}.
   */
  public static final String REPORTS_UP = "reports_up";

  /** {@code switch} or {@code node}, where the log's host is itself the near end. */
  public static final String WRITER = "writer";

  /** The ISO time after which it happened, where the event's time is only when that was noticed. */
  public static final String SINCE = "since";

  /** What was wrong, as a noun phrase such as "340 symbol errors in 10 minutes". */
  public static final String REASON = "reason";

  /** The suspect's name that a {@code repaired} event is about. */
  public static final String COMPONENT = "component";

  public static final String SWITCH = "switch";
  public static final String NODE = "node";
  public static final String GUID = "guid";
  public static final String LID = "lid";
  public static final String PORT = "port";

  /** Starts the far end's details, as in {@code far_switch} and {@code far_device}. */
  public static final String FAR = "far_";

  /** Of every port event. {@link Subject.Kind} is public, and cannot gain a kind for it. */
  public static final Subject SUBJECT = new Subject(Subject.Kind.FILE, "(fabric)");

  private static final String REPAIRS_FILE = "(repairs)";

  /** What happened to the port or the switch. */
  public enum State {
    DOWN,
    UP,
    /**
     * Some port of the switch went down or came up, and the record says neither which nor how. A
     * trap names a port only when that passes an error threshold, so with a port it means erring.
     */
    CHANGED,
    /** It went down and came back, as often as the event's count says. */
    FLAPPED,
    /** It corrupts data, beyond what the source's limits allow. */
    ERRING,
    /** Its source sees no fabric, so what that has just reported as gone is only out of sight. */
    BLIND,
    /** A node's kernel has its link again. This ends only a fault that kernels showed. */
    CARRIER,
    /** It is only busy. This is stored, and is never a fault. */
    CONGESTED,
    /** Anything else that is worth storing, and is no fault. */
    NOTED,
    /** An operator says that it was repaired. */
    REPAIRED
  }

  /**
   * One end of a link, as the record names it. A switch with no port is the whole switch.
   *
   * @param switchName a switch's name, or its node description
   * @param node a host's name, or the node description of an adapter or a switch
   * @param guid of the node or of the port
   */
  public record End(
      @Nullable String switchName,
      @Nullable String node,
      @Nullable String device,
      @Nullable String guid,
      @Nullable String lid,
      @Nullable String port) {

    private static End in(Map<String, String> details, String prefix, @Nullable String device) {
      return new End(
          details.get(prefix + SWITCH),
          details.get(prefix + NODE),
          device,
          details.get(prefix + GUID),
          details.get(prefix + LID),
          details.get(prefix + PORT));
    }
  }

  /** A job can print a copy of the subnet manager's log, so its output never counts. */
  public static boolean is(Event event) {
    return event.system() && event.details().containsKey(STATE);
  }

  /** Empty for any other event, and for a state that this release does not know. */
  public static Optional<PortEvent> of(Event event) {
    if (!is(event)) {
      return Optional.empty();
    }
    Map<String, String> details = event.details();
    return Words.parse(State.class, details.getOrDefault(STATE, ""))
        .map(
            state ->
                new PortEvent(
                    event,
                    state,
                    End.in(details, "", event.device()),
                    End.in(details, FAR, details.get(FAR + "device"))));
  }

  /** Makes the fabric the subject of a port event that was just read. Others stay as they are. */
  public static Event detachedFromWriter(Event event) {
    if (!is(event)) {
      return event;
    }
    String role = event.details().getOrDefault(WRITER, "");
    boolean ownPort = (role.equals(SWITCH) || role.equals(NODE)) && event.host() != null;
    Event named =
        ownPort && !event.details().containsKey(role)
            ? event.withDetail(role, event.host())
            : event;
    return new EventBuilder(named).subject(SUBJECT).host(null).job(null).build();
  }

  /**
   * The line by which a repair reaches the pipeline. It goes to the logs topic, so that it takes
   * its place among the fabric's own records, also in a replay.
   */
  public static LogLine repairLine(String cluster, String component, Instant time) {
    String message = "fabwatch-repair: " + component + " was repaired";
    return new LogLine(time, cluster, null, REPAIRS_FILE, null, null, null, message);
  }

  /** The event that a {@link #repairLine} gives. */
  public static Event repair(String cluster, String component, Instant time) {
    return new EventBuilder(
            Ids.of(time, cluster, component, time.toString()),
            cluster,
            SUBJECT,
            Keys.of(cluster, "", REPAIRS_FILE),
            time,
            TimeSource.SHIPPER,
            EventClass.LINK,
            "fabwatch.repair",
            repairLine(cluster, component, time).message())
        .system(true)
        .details(Map.of(STATE, Words.of(State.REPAIRED), COMPONENT, component))
        .build();
  }

  public Instant time() {
    return event.time();
  }

  /** The earliest that it can have happened. */
  public Instant since() {
    String since = event.details().get(SINCE);
    try {
      Instant given = since == null ? time() : Instant.parse(since);
      return given.isBefore(time()) ? given : time();
    } catch (DateTimeParseException e) {
      return time();
    }
  }

  public boolean bearsOnFaults() {
    return state != State.CONGESTED && state != State.NOTED;
  }

  public boolean sourceReportsUp() {
    return !"no".equals(event.details().get(REPORTS_UP));
  }
}
