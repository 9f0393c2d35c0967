package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.node.Hosts;
import io.fabwatch.ingest.match.Field;
import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.rules.Part;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A message that has not ended.
 *
 * @param echo whether it repeats a message already counted; it exists to absorb the repeat's lines
 * @param overtaken whether another message began after this one had got under way, which suggests
 *     that this one was cut short
 * @param flushed whether its lines so far have been emitted
 */
public record Draft(
    List<Fragment> fragments, boolean echo, boolean overtaken, boolean flushed, Instant touched) {
  /** Ranks interleave in order, so the earlier of two equal claims wins. */
  static final Comparator<Draft> STRONGEST_CLAIM_FIRST =
      Comparator.comparingInt(draft -> (draft.overtaken() ? 2 : 0) + (draft.echo() ? 1 : 0));

  /** The lines of one message are printed at once; this allows for slow shippers. */
  private static final Duration SPAN = Duration.ofSeconds(30);

  private static final List<String> IDENTITY = List.of(Field.HOST, Field.PID, Field.RANK);

  public Draft {
    fragments = List.copyOf(fragments);
  }

  Fragment opener() {
    return fragments.get(0);
  }

  Draft plus(Fragment fragment, Instant now) {
    List<Fragment> longer = new ArrayList<>(fragments);
    longer.add(fragment);
    return new Draft(longer, echo, overtaken, false, now);
  }

  /** Emitted, but still able to take its cause until {@code until}, after any other claim. */
  Draft lingering(Instant until) {
    return new Draft(fragments, echo, true, true, until);
  }

  Draft passedBy(Part part) {
    return !overtaken && fragments.size() > 1 && isOfKind(part)
        ? new Draft(fragments, echo, true, flushed, touched)
        : this;
  }

  boolean isStaleBeside(Fragment fragment) {
    return Duration.between(opener().moment().time(), fragment.moment().time())
            .abs()
            .compareTo(SPAN)
        > 0;
  }

  /** A message takes one line of each rule, and none that another process printed. */
  boolean admits(Fragment fragment, Part part) {
    for (Fragment own : fragments) {
      if (own.reading().rule().equals(fragment.reading().rule())) {
        return false;
      }
    }
    for (String field : IDENTITY) {
      if (!agrees(opener().field(field), fragment.field(field))) {
        return false;
      }
    }
    return isOfKind(part);
  }

  private boolean isOfKind(Part part) {
    return requireNonNull(opener().reading().part()).kind().equals(part.kind());
  }

  private static boolean agrees(@Nullable String a, @Nullable String b) {
    return a == null
        || b == null
        || a.equals(b)
        || Objects.equals(Hosts.canonical(a), Hosts.canonical(b));
  }
}
