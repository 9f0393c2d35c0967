package io.fabwatch.core.incident;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.text.Word;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the evidence says caused an incident, and what to do next. */
public record Verdict(
    Kind kind,
    List<String> suspects,
    Confidence confidence,
    String summary,
    List<Evidence> evidence,
    String advice) {

  /** docs/incidents.md gives the evidence for each. */
  public static final class Kind extends Word {
    public static final Kind SWITCH =
        new Kind("switch", Suspects.SWITCHES, Blame.EQUIPMENT, InOutage.PARENT);
    public static final Kind CABLE =
        new Kind("cable", Suspects.LINK_ENDS, Blame.EQUIPMENT, InOutage.PARENT);
    public static final Kind FABRIC_WIDE =
        new Kind("fabric-wide", Suspects.ATTRIBUTES, Blame.FABRIC, InOutage.PARENT);
    public static final Kind NODE =
        new Kind("node", Suspects.HOSTS, Blame.EQUIPMENT, InOutage.SEPARATE);
    public static final Kind RANK_DIED =
        new Kind("rank-died", Suspects.HOSTS, Blame.JOB, InOutage.SEPARATE);
    public static final Kind HANG = new Kind("hang", Suspects.HOSTS, Blame.JOB, InOutage.SEPARATE);
    public static final Kind RESOURCE =
        new Kind("resource", Suspects.HOSTS, Blame.FABRIC, InOutage.SEPARATE);
    public static final Kind COHORT =
        new Kind("cohort", Suspects.ATTRIBUTES, Blame.FABRIC, InOutage.SYMPTOM);
    public static final Kind SETUP =
        new Kind("setup", Suspects.NONE, Blame.FABRIC, InOutage.SYMPTOM_IF_WIDE);
    public static final Kind JOB_WIDE =
        new Kind("job-wide", Suspects.NONE, Blame.UNDECIDED, InOutage.SYMPTOM);
    public static final Kind ISOLATED =
        new Kind("isolated", Suspects.NONE, Blame.UNDECIDED, InOutage.SYMPTOM);

    private final Suspects suspects;
    private final Blame blame;
    private final InOutage inOutage;

    private Kind(String text, Suspects suspects, Blame blame, InOutage inOutage) {
      super(text);
      this.suspects = suspects;
      this.blame = blame;
      this.inOutage = inOutage;
    }

    /** A later release's kind counts as trouble, but accuses nothing and joins no outage. */
    @SuppressWarnings("UnusedMethod") // Word.read calls it.
    private Kind(Unknown word) {
      this(word.text(), Suspects.NONE, Blame.FABRIC, InOutage.SEPARATE);
    }

    public Suspects suspects() {
      return suspects;
    }

    public InOutage inOutage() {
      return inOutage;
    }

    public boolean isParent() {
      return inOutage == InOutage.PARENT;
    }

    public boolean namesCause() {
      return blame != Blame.UNDECIDED;
    }

    public boolean blamesFabric() {
      return blame != Blame.JOB;
    }

    /** Whether its suspects are broken, and not only where a job's trouble showed. */
    public boolean blamesEquipment() {
      return blame == Blame.EQUIPMENT;
    }

    public boolean blamesNodes() {
      return blamesEquipment() && suspects == Suspects.HOSTS;
    }
  }

  /** What the suspects of a kind of verdict name. */
  public enum Suspects {
    NONE,
    HOSTS,
    SWITCHES,
    /** The ends of a link, each as {@code SWITCH:PORT} or {@code HOST:DEVICE}. */
    LINK_ENDS,
    /** Values from the inventory, such as a firmware version. */
    ATTRIBUTES
  }

  /** Where a kind of verdict puts the fault. */
  public enum Blame {
    /** On its suspects, which need repair. */
    EQUIPMENT,
    /** On the fabric or its software, but on no one piece of equipment. */
    FABRIC,
    /** On the job itself, so that it does not count against the fabric. */
    JOB,
    /** Nowhere: the errors count against the fabric, but their cause is not known. */
    UNDECIDED
  }

  /** The part that a kind of verdict can play when many jobs fail together. */
  public enum InOutage {
    /** It is the outage, and explains other incidents. */
    PARENT,
    /** Any outage at its time and place may explain it. */
    SYMPTOM,
    /** Trouble all over the fabric may explain it, but the fault of one switch does not. */
    SYMPTOM_IF_WIDE,
    /** It has a cause of its own, so failing at the same time does not tie it to an outage. */
    SEPARATE
  }

  /** How firmly the evidence points at a cause. */
  public enum Confidence {
    LOW,
    MEDIUM,
    HIGH
  }

  /** A line's place in the story. */
  public static final class Role extends Word {
    public static final Role CAUSE = new Role("cause");
    public static final Role CASCADE = new Role("cascade");
    public static final Role TEARDOWN = new Role("teardown");

    private Role(String text) {
      super(text);
    }
  }

  /** A message that supports the verdict. Shippers send no line numbers. */
  public record Evidence(
      Role role,
      @Nullable String file,
      @Nullable Long line,
      Instant time,
      @Nullable String host,
      String message) {
    public static Evidence of(Event event, Role role) {
      return new Evidence(
          role, event.file(), event.line(), event.time(), event.host(), event.message());
    }

    public Evidence as(Role other) {
      return new Evidence(other, file, line, time, host, message);
    }
  }

  public Verdict {
    suspects = List.copyOf(suspects);
    evidence = List.copyOf(evidence);
  }

  /** Its suspects if they are of this sort, and otherwise none. */
  public List<String> suspected(Suspects sort) {
    return kind.suspects() == sort ? suspects : List.of();
  }
}
