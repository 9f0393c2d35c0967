package io.fabwatch.ingest.assemble;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.core.text.StoredAs;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.LineOutcome;
import io.fabwatch.ingest.match.MatchedLine;
import io.fabwatch.ingest.rules.MessagePart;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins the lines of a message and drops lines that were delivered twice. The two are one job,
 * because every rank prints the same cause line: only an open header tells a new one from a repeat.
 */
public final class MessageAssembler {
  private static final int MESSAGES_PER_RANK_MESSAGES = 256;
  public static final int LINGER_TIMEOUTS = 60;
  private static final Comparator<OpenMessage> LONGEST_SILENT_FIRST =
      comparing(OpenMessage::touched);

  /**
   * The open messages of one labelled rank, or of all unlabelled ranks, in one source.
   *
   * @param highWater the greatest offset that it took, or -1
   */
  public record RankMessages(
      String source, @StoredAs("drafts") List<OpenMessage> messages, long highWater) {}

  /**
   * Something that was seen: lines, a message that gets repeated, or a label that is no rank.
   *
   * @param lines the ids of several lines, end to end; empty where the mark's key says it all
   * @param position how far a source has come, in the one mark that tells it
   */
  public record SeenMark(Instant at, String lines, OffsetRestarts.@Nullable Position position) {
    public SeenMark(Instant at, String lines) {
      this(at, lines, null);
    }
  }

  private final Table<RankMessages> byRank;
  private final Table<SeenMark> marks;
  private final LineDeduplication lines;
  private final Duration timeout;
  private final DueQueue dueQueue = new DueQueue();
  private final Map<String, String> lastRankMessagesBySource = new HashMap<>();

  public MessageAssembler(
      Table<RankMessages> byRank,
      Table<SeenMark> marks,
      LineDeduplication lines,
      Duration timeout,
      Instant now) {
    this.lines = new OffsetRestarts(lines, marks);
    this.byRank = byRank;
    this.marks = marks;
    this.timeout = timeout;
    // A restart is no silence of the source, so every open message gets its whole timeout again.
    byRank.scan(
        "",
        (key, rankMessages) -> {
          dueQueue.set(key, now.plus(timeout));
          lastRankMessagesBySource.put(rankMessages.source(), key);
        });
  }

  void accept(MatchedLine line, Instant now, ParseOutput output) {
    MatchedLine matchedLine = withoutFalseRank(line, now);
    boolean seen = matchedLine.repeatable() && lines.contains(matchedLine);
    MessagePart part = matchedLine.reading().part();
    LineOutcome outcome =
        part == null
            ? alone(matchedLine, seen, output)
            : part.opens()
                ? open(matchedLine, part, seen, now, output)
                : join(matchedLine, part, seen, now, output);
    if (matchedLine.repeatable() && !seen && outcome != LineOutcome.UNMATCHED) {
      lines.add(matchedLine, now);
    }
    if (matchedLine.leads()) {
      output.lines(outcome, matchedLine.copies());
    }
  }

  /**
   * Emits the messages whose next line is overdue. The silence may be a stall of the pipeline, so a
   * header lingers: its late cause then makes the whole event, under the same id.
   */
  void tick(Instant now, ParseOutput output) {
    for (String key : dueQueue.takeDue(now)) {
      RankMessages rankMessages = requireNonNull(byRank.get(key));
      List<OpenMessage> messages = new ArrayList<>();
      for (OpenMessage openMessage : rankMessages.messages()) {
        if (openMessage.touched().plus(timeout).isAfter(now)) {
          messages.add(openMessage);
          continue;
        }
        close(openMessage, output);
        if (!openMessage.flushed()
            && !EventFactory.toEvent(openMessage.matchedLines()).map(Event::fabric).orElse(false)) {
          messages.add(openMessage.lingering(now.plus(timeout.multipliedBy(LINGER_TIMEOUTS))));
        }
      }
      save(key, new RankMessages(rankMessages.source(), messages, rankMessages.highWater()));
    }
  }

  public void expire(Instant horizon) {
    marks.removeIf("", mark -> mark.at().isBefore(horizon));
  }

  private static LineOutcome alone(MatchedLine matchedLine, boolean seen, ParseOutput output) {
    if (seen) {
      return LineOutcome.DUPLICATE;
    }
    EventFactory.toEvent(List.of(matchedLine)).ifPresent(output::event);
    return LineOutcome.MATCHED;
  }

  private LineOutcome open(
      MatchedLine matchedLine, MessagePart part, boolean seen, Instant now, ParseOutput output) {
    if (seen && matchedLine.place().offset() != null) {
      return LineOutcome.DUPLICATE; // Its other lines have offsets too, and will be known by them.
    }
    String source = matchedLine.place().source();
    // A labelled repeat follows its own rank's original; an unlabelled one may follow any.
    String label = requireNonNullElse(matchedLine.reading().label(), "");
    boolean repeats =
        part.repeats() != null
            && marks.get(source + Keys.of("rule", part.repeats(), label)) != null;
    mark(source + Keys.of("rule", matchedLine.reading().rule(), ""), now);
    if (!label.isEmpty()) {
      mark(source + Keys.of("rule", matchedLine.reading().rule(), label), now);
    }
    String key = rankMessagesKey(matchedLine);
    RankMessages rankMessages =
        requireNonNullElse(byRank.get(key), new RankMessages(source, List.of(), -1));
    List<OpenMessage> messages =
        closing(
            rankMessages.messages(), openMessage -> openMessage.isStaleBeside(matchedLine), output);
    messages.replaceAll(openMessage -> openMessage.passedBy(part));
    if (messages.size() >= MESSAGES_PER_RANK_MESSAGES) {
      close(messages.remove(0), output);
    }
    messages.add(new OpenMessage(List.of(matchedLine), seen || repeats, false, false, now));
    save(
        key,
        new RankMessages(source, messages, requireNonNullElse(matchedLine.place().offset(), -1L)));
    lastRankMessagesBySource.put(source, key);
    return seen ? LineOutcome.DUPLICATE : LineOutcome.MATCHED;
  }

  private LineOutcome join(
      MatchedLine matchedLine, MessagePart part, boolean seen, Instant now, ParseOutput output) {
    Long offset = matchedLine.place().offset();
    for (String key : byRankFor(matchedLine)) {
      RankMessages rankMessages = byRank.get(key);
      // A rerun can write the same line at the same offset, but only beyond its new header.
      if (rankMessages == null || (seen && offset != null && offset <= rankMessages.highWater())) {
        continue;
      }
      List<OpenMessage> messages = new ArrayList<>(rankMessages.messages());
      int index = claimant(messages, matchedLine, part);
      if (index < 0) {
        continue;
      }
      OpenMessage joined = messages.get(index).plus(matchedLine, now);
      messages.set(index, joined);
      if (part.ends()) {
        close(messages.remove(index), output);
      }
      save(
          key,
          new RankMessages(
              rankMessages.source(),
              messages,
              Math.max(rankMessages.highWater(), requireNonNullElse(offset, -1L))));
      return joined.echo() && seen ? LineOutcome.DUPLICATE : LineOutcome.MATCHED;
    }
    boolean decisive =
        matchedLine.reading().eventClass() != null
            && (!matchedLine.reading().generic() || matchedLine.field(Event.WHY) != null);
    return decisive || seen ? alone(matchedLine, seen, output) : LineOutcome.UNMATCHED;
  }

  /** Some launchers label only the first line of a burst; the rest follow it unlabelled. */
  private List<String> byRankFor(MatchedLine matchedLine) {
    String last = lastRankMessagesBySource.get(matchedLine.place().source());
    return matchedLine.reading().label() == null && last != null
        ? List.of(rankMessagesKey(matchedLine), last)
        : List.of(rankMessagesKey(matchedLine));
  }

  private static int claimant(
      List<OpenMessage> messages, MatchedLine matchedLine, MessagePart part) {
    int best = -1;
    Set<@Nullable String> jobs = new HashSet<>();
    for (int i = 0; i < messages.size(); i++) {
      OpenMessage openMessage = messages.get(i);
      if (!openMessage.admits(matchedLine, part) || openMessage.isStaleBeside(matchedLine)) {
        continue;
      }
      if (best < 0
          || OpenMessage.STRONGEST_CLAIM_FIRST.compare(openMessage, messages.get(best)) < 0) {
        best = i;
      }
      if (matchedLine.place().origin() == null && !openMessage.echo() && !openMessage.overtaken()) {
        jobs.add(openMessage.opener().field(CapturedField.JOB));
      }
    }
    // Headers of different jobs in a stream that names no source cannot be paired with their lines.
    return jobs.size() > 1 ? -1 : best;
  }

  /**
   * ctest numbers its tests as srun labels its ranks; a line that names another rank shows which.
   */
  private MatchedLine withoutFalseRank(MatchedLine matchedLine, Instant now) {
    String label = matchedLine.reading().label();
    if (label == null) {
      return matchedLine;
    }
    String key = matchedLine.place().source() + Keys.of("label", label);
    String own = matchedLine.field(CapturedField.RANK);
    if (own != null) {
      if (!own.equals(label)) {
        mark(key, now);
      }
      return matchedLine;
    }
    return marks.get(key) == null ? matchedLine : matchedLine.withDefault(CapturedField.RANK, null);
  }

  private void mark(String key, Instant now) {
    if (marks.get(key) == null) {
      marks.put(key, new SeenMark(now, ""));
    }
  }

  private static String rankMessagesKey(MatchedLine matchedLine) {
    return matchedLine.place().source()
        + Keys.of(requireNonNullElse(matchedLine.reading().label(), ""));
  }

  /** Closes the messages that are over, and returns the others. */
  private static List<OpenMessage> closing(
      List<OpenMessage> messages, Predicate<OpenMessage> over, ParseOutput output) {
    List<OpenMessage> open = new ArrayList<>();
    for (OpenMessage openMessage : messages) {
      if (over.test(openMessage)) {
        close(openMessage, output);
      } else {
        open.add(openMessage);
      }
    }
    return open;
  }

  private static void close(OpenMessage openMessage, ParseOutput output) {
    if (!openMessage.echo() && !openMessage.flushed()) {
      EventFactory.toEvent(openMessage.matchedLines()).ifPresent(output::event);
    }
  }

  private void save(String key, RankMessages rankMessages) {
    if (rankMessages.messages().isEmpty()) {
      byRank.remove(key);
      dueQueue.cancel(key);
      lastRankMessagesBySource.remove(rankMessages.source(), key);
    } else {
      byRank.put(key, rankMessages);
      dueQueue.set(
          key,
          Collections.min(rankMessages.messages(), LONGEST_SILENT_FIRST).touched().plus(timeout));
    }
  }
}
