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
    public static final Kind SWITCH = new Kind("switch");
    public static final Kind FABRIC_WIDE = new Kind("fabric-wide");
    public static final Kind NODE = new Kind("node");
    public static final Kind RANK_DIED = new Kind("rank-died");
    public static final Kind RESOURCE = new Kind("resource");
    public static final Kind COHORT = new Kind("cohort");
    public static final Kind SETUP = new Kind("setup");
    public static final Kind JOB_WIDE = new Kind("job-wide");
    public static final Kind ISOLATED = new Kind("isolated");

    private Kind(String text) {
      super(text);
    }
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
}
