package io.fabwatch.ingest.assemble;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.state.DueQueue;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.state.Table;
import io.fabwatch.ingest.match.Field;
import io.fabwatch.ingest.match.Fragment;
import io.fabwatch.ingest.match.Outcome;
import io.fabwatch.ingest.rules.Part;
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
public final class Assembler {
  private static final int DRAFTS_PER_LANE = 256;
  public static final int LINGER_TIMEOUTS = 60;
  private static final Comparator<Draft> LONGEST_SILENT_FIRST = comparing(Draft::touched);

  /**
   * The open messages of one labelled rank, or of all unlabelled ranks, in one source.
   *
   * @param highWater the greatest offset that it took, or -1
   */
  public record Lane(String source, List<Draft> drafts, long highWater) {}

  /**
   * Something that was seen: lines, a message that gets repeated, or a label that is no rank.
   *
   * @param lines the ids of several lines, end to end; empty where the mark's key says it all
   * @param position how far a source has come, in the one mark that tells it
   */
  public record Mark(Instant at, String lines, OffsetRestarts.@Nullable Position position) {
    public Mark(Instant at, String lines) {
      this(at, lines, null);
    }
  }

  private final Table<Lane> lanes;
  private final Table<Mark> marks;
  private final Seen lines;
  private final Duration timeout;
  private final DueQueue dueQueue = new DueQueue();
  private final Map<String, String> lastLaneBySource = new HashMap<>();

  public Assembler(
      Table<Lane> lanes, Table<Mark> marks, Seen lines, Duration timeout, Instant now) {
    this.lines = new OffsetRestarts(lines, marks);
    this.lanes = lanes;
    this.marks = marks;
    this.timeout = timeout;
    // A restart is no silence of the source, so each lane gets its whole timeout again.
    lanes.scan(
        "",
        (key, lane) -> {
          dueQueue.set(key, now.plus(timeout));
          lastLaneBySource.put(lane.source(), key);
        });
  }

  void accept(Fragment line, Instant now, ParseOutput output) {
    Fragment fragment = withoutFalseRank(line, now);
    boolean seen = fragment.repeatable() && lines.contains(fragment);
    Part part = fragment.reading().part();
    Outcome outcome =
        part == null
            ? alone(fragment, seen, output)
            : part.opens()
                ? open(fragment, part, seen, now, output)
                : join(fragment, part, seen, now, output);
    if (fragment.repeatable() && !seen && outcome != Outcome.UNMATCHED) {
      lines.add(fragment, now);
    }
    if (fragment.leads()) {
      output.lines(outcome, 1);
    }
  }

  /**
   * Emits the messages whose next line is overdue. The silence may be a stall of the pipeline, so a
   * header lingers: its late cause then makes the whole event, under the same id.
   */
  void tick(Instant now, ParseOutput output) {
    for (String key : dueQueue.takeDue(now)) {
      Lane lane = requireNonNull(lanes.get(key));
      List<Draft> drafts = new ArrayList<>();
      for (Draft draft : lane.drafts()) {
        if (draft.touched().plus(timeout).isAfter(now)) {
          drafts.add(draft);
          continue;
        }
        close(draft, output);
        if (!draft.flushed()
            && !Message.toEvent(draft.fragments()).map(Event::fabric).orElse(false)) {
          drafts.add(draft.lingering(now.plus(timeout.multipliedBy(LINGER_TIMEOUTS))));
        }
      }
      save(key, new Lane(lane.source(), drafts, lane.highWater()));
    }
  }

  public void expire(Instant horizon) {
    marks.removeIf("", mark -> mark.at().isBefore(horizon));
  }

  private static Outcome alone(Fragment fragment, boolean seen, ParseOutput output) {
    if (seen) {
      return Outcome.DUPLICATE;
    }
    Message.toEvent(List.of(fragment)).ifPresent(output::event);
    return Outcome.MATCHED;
  }

  private Outcome open(
      Fragment fragment, Part part, boolean seen, Instant now, ParseOutput output) {
    if (seen && fragment.place().offset() != null) {
      return Outcome.DUPLICATE; // Its other lines have offsets too, and will be known by them.
    }
    String source = fragment.place().source();
    // A labelled repeat follows its own rank's original; an unlabelled one may follow any.
    String label = requireNonNullElse(fragment.reading().label(), "");
    boolean repeats =
        part.repeats() != null
            && marks.get(source + Keys.of("rule", part.repeats(), label)) != null;
    mark(source + Keys.of("rule", fragment.reading().rule(), ""), now);
    if (!label.isEmpty()) {
      mark(source + Keys.of("rule", fragment.reading().rule(), label), now);
    }
    String key = laneKey(fragment);
    Lane lane = requireNonNullElse(lanes.get(key), new Lane(source, List.of(), -1));
    List<Draft> drafts = closing(lane.drafts(), draft -> draft.isStaleBeside(fragment), output);
    drafts.replaceAll(draft -> draft.passedBy(part));
    if (drafts.size() >= DRAFTS_PER_LANE) {
      close(drafts.remove(0), output);
    }
    drafts.add(new Draft(List.of(fragment), seen || repeats, false, false, now));
    save(key, new Lane(source, drafts, requireNonNullElse(fragment.place().offset(), -1L)));
    lastLaneBySource.put(source, key);
    return seen ? Outcome.DUPLICATE : Outcome.MATCHED;
  }

  private Outcome join(
      Fragment fragment, Part part, boolean seen, Instant now, ParseOutput output) {
    Long offset = fragment.place().offset();
    for (String key : lanesFor(fragment)) {
      Lane lane = lanes.get(key);
      // A rerun can write the same line at the same offset, but only beyond its new header.
      if (lane == null || (seen && offset != null && offset <= lane.highWater())) {
        continue;
      }
      List<Draft> drafts = new ArrayList<>(lane.drafts());
      int index = claimant(drafts, fragment, part);
      if (index < 0) {
        continue;
      }
      Draft joined = drafts.get(index).plus(fragment, now);
      drafts.set(index, joined);
      if (part.ends()) {
        close(drafts.remove(index), output);
      }
      save(
          key,
          new Lane(
              lane.source(), drafts, Math.max(lane.highWater(), requireNonNullElse(offset, -1L))));
      return joined.echo() && seen ? Outcome.DUPLICATE : Outcome.MATCHED;
    }
    boolean decisive = fragment.reading().eventClass() != null && !fragment.reading().generic();
    return decisive || seen ? alone(fragment, seen, output) : Outcome.UNMATCHED;
  }

  /** Some launchers label only the first line of a burst; the rest follow it unlabelled. */
  private List<String> lanesFor(Fragment fragment) {
    String last = lastLaneBySource.get(fragment.place().source());
    return fragment.reading().label() == null && last != null
        ? List.of(laneKey(fragment), last)
        : List.of(laneKey(fragment));
  }

  private static int claimant(List<Draft> drafts, Fragment fragment, Part part) {
    int best = -1;
    Set<@Nullable String> jobs = new HashSet<>();
    for (int i = 0; i < drafts.size(); i++) {
      Draft draft = drafts.get(i);
      if (!draft.admits(fragment, part) || draft.isStaleBeside(fragment)) {
        continue;
      }
      if (best < 0 || Draft.STRONGEST_CLAIM_FIRST.compare(draft, drafts.get(best)) < 0) {
        best = i;
      }
      if (fragment.place().origin() == null && !draft.echo() && !draft.overtaken()) {
        jobs.add(draft.opener().field(Field.JOB));
      }
    }
    // Headers of different jobs in a stream that names no source cannot be paired with their lines.
    return jobs.size() > 1 ? -1 : best;
  }

  /**
   * ctest numbers its tests as srun labels its ranks; a line that names another rank shows which.
   */
  private Fragment withoutFalseRank(Fragment fragment, Instant now) {
    String label = fragment.reading().label();
    if (label == null) {
      return fragment;
    }
    String key = fragment.place().source() + Keys.of("label", label);
    String own = fragment.field(Field.RANK);
    if (own != null) {
      if (!own.equals(label)) {
        mark(key, now);
      }
      return fragment;
    }
    return marks.get(key) == null ? fragment : fragment.withDefault(Field.RANK, null);
  }

  private void mark(String key, Instant now) {
    if (marks.get(key) == null) {
      marks.put(key, new Mark(now, ""));
    }
  }

  private static String laneKey(Fragment fragment) {
    return fragment.place().source() + Keys.of(requireNonNullElse(fragment.reading().label(), ""));
  }

  /** Closes the drafts that are over, and returns the others. */
  private static List<Draft> closing(
      List<Draft> drafts, Predicate<Draft> over, ParseOutput output) {
    List<Draft> open = new ArrayList<>();
    for (Draft draft : drafts) {
      if (over.test(draft)) {
        close(draft, output);
      } else {
        open.add(draft);
      }
    }
    return open;
  }

  private static void close(Draft draft, ParseOutput output) {
    if (!draft.echo() && !draft.flushed()) {
      Message.toEvent(draft.fragments()).ifPresent(output::event);
    }
  }

  private void save(String key, Lane lane) {
    if (lane.drafts().isEmpty()) {
      lanes.remove(key);
      dueQueue.cancel(key);
      lastLaneBySource.remove(lane.source(), key);
    } else {
      lanes.put(key, lane);
      dueQueue.set(
          key, Collections.min(lane.drafts(), LONGEST_SILENT_FIRST).touched().plus(timeout));
    }
  }
}
