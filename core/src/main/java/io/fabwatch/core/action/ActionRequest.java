package io.fabwatch.core.action;

import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An action as it was submitted, with its fields checked. */
public record ActionRequest(
    Action.Type type, String author, String text, @Nullable Correction correction) {

  /** For how long the same request again is taken for a second click, or a client's retry. */
  public static final Duration REPEAT_WINDOW = Duration.ofMinutes(10);

  /**
   * Throws {@link InvalidField}.
   *
   * @param suspects names with commas between; hosts may be a hostlist
   */
  public static ActionRequest of(
      @Nullable String action,
      @Nullable String author,
      @Nullable String text,
      @Nullable String kind,
      @Nullable String suspects) {
    Action.Type type = InvalidField.word("action", Action.Type.class, action);
    String name = InvalidField.name("author", author);
    String words = InvalidField.text("text", text);
    String blamed = InvalidField.text("suspects", suspects);
    if (type == Action.Type.CORRECT) {
      Verdict.Kind verdict = InvalidField.word("kind", Verdict.Kind.class, kind);
      return new ActionRequest(type, name, words, Correction.parse(verdict, blamed));
    }
    if (kind != null || !blamed.isEmpty()) {
      throw new InvalidField(
          kind != null ? "kind" : "suspects", "belongs to correct, not to " + Words.of(type));
    }
    if (type == Action.Type.NOTE && words.isEmpty()) {
      throw new InvalidField("text", "is missing");
    }
    return new ActionRequest(type, name, words, null);
  }

  public ActionRequest correcting(Correction spelled) {
    return new ActionRequest(type, author, text, spelled);
  }

  /** The recent action that this only repeats, unless something has undone that one since. */
  public Optional<Action> repeated(Incident incident, Trail trail, Instant now) {
    return trail.actions().stream()
        .filter(earlier -> now.isBefore(earlier.time().plus(REPEAT_WINDOW)))
        .filter(this::says)
        .filter(earlier -> stands(earlier, incident, trail))
        .findFirst();
  }

  /**
   * The action that continues a trail. Its id follows from the request and the action before it, so
   * two servers that take one request at once make one action.
   */
  public Action after(Trail trail, Incident incident, Instant now) {
    List<Action> actions = trail.actions();
    Action last = actions.isEmpty() ? null : actions.get(actions.size() - 1);
    Instant time = now.truncatedTo(ChronoUnit.MILLIS);
    return new Action(
        Ids.digest(
            incident.id(),
            last == null ? "" : last.id(),
            Words.of(type),
            author,
            text,
            String.valueOf(correction)),
        Action.Target.of(incident),
        type,
        // Another server's clock may be ahead, and the latest correction must come last.
        last == null ? time : Collections.max(List.of(time, last.time().plusMillis(1))),
        author,
        text,
        correction);
  }

  private boolean says(Action action) {
    return type == action.type()
        && author.equals(action.author())
        && text.equals(action.text())
        && Objects.equals(correction, action.correction());
  }

  private boolean stands(Action earlier, Incident incident, Trail trail) {
    if (type == Action.Type.CORRECT) {
      return trail.latest(type).filter(earlier::equals).isPresent();
    }
    // An incident that went on after it was resolved is worked afresh.
    return type == Action.Type.NOTE
        || trail.resolutionOf(incident).isPresent()
        || trail.resolution().filter(end -> !end.time().isBefore(earlier.time())).isEmpty();
  }
}
