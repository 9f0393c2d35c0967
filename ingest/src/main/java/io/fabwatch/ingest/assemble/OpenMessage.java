package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNull;

import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.rules.MessagePart;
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
public record OpenMessage(
    @StoredAs("fragments") List<MatchedLine> matchedLines,
    boolean echo,
    boolean overtaken,
    boolean flushed,
    Instant touched) {
  /** Ranks interleave in order, so the earlier of two equal claims wins. */
  static final Comparator<OpenMessage> STRONGEST_CLAIM_FIRST =
      Comparator.comparingInt(
          openMessage -> (openMessage.overtaken() ? 2 : 0) + (openMessage.echo() ? 1 : 0));

  /** The lines of one message are printed at once; this allows for slow shippers. */
  private static final Duration SPAN = Duration.ofSeconds(30);

  private static final List<String> IDENTITY =
      List.of(CapturedField.HOST, CapturedField.PID, CapturedField.RANK);

  public OpenMessage {
    matchedLines = List.copyOf(matchedLines);
  }

  MatchedLine opener() {
    return matchedLines.get(0);
  }

  OpenMessage plus(MatchedLine matchedLine, Instant now) {
    List<MatchedLine> longer = new ArrayList<>(matchedLines);
    longer.add(matchedLine);
    return new OpenMessage(longer, echo, overtaken, false, now);
  }

  /** Emitted, but still able to take its cause until {@code until}, after any other claim. */
  OpenMessage lingering(Instant until) {
    return new OpenMessage(matchedLines, echo, true, true, until);
  }

  OpenMessage passedBy(MessagePart part) {
    return !overtaken && matchedLines.size() > 1 && isOfKind(part)
        ? new OpenMessage(matchedLines, echo, true, flushed, touched)
        : this;
  }

  boolean isStaleBeside(MatchedLine matchedLine) {
    return Duration.between(opener().moment().time(), matchedLine.moment().time())
            .abs()
            .compareTo(SPAN)
        > 0;
  }

  /** A message takes one line of each rule, and none that another process printed. */
  boolean admits(MatchedLine matchedLine, MessagePart part) {
    for (MatchedLine own : matchedLines) {
      if (own.reading().rule().equals(matchedLine.reading().rule())) {
        return false;
      }
    }
    for (String field : IDENTITY) {
      if (!agrees(opener().field(field), matchedLine.field(field))) {
        return false;
      }
    }
    return isOfKind(part);
  }

  private boolean isOfKind(MessagePart part) {
    return requireNonNull(opener().reading().part()).kind().equals(part.kind());
  }

  private static boolean agrees(@Nullable String a, @Nullable String b) {
    return a == null
        || b == null
        || a.equals(b)
        || Objects.equals(Hosts.canonical(a), Hosts.canonical(b));
  }
}
