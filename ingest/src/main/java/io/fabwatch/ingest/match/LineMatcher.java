package io.fabwatch.ingest.match;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.TimeSource;
import io.fabwatch.core.state.RecentResults;
import io.fabwatch.core.text.Ids;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Rule;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The stateless half of the parser: finds the rule for a line and reads its fields. Most lines end
 * here, after one pass of the prefilter. Safe for many threads.
 */
public final class LineMatcher {
  private static final int FILE_NAMES = 1024;

  private final ParseSettings settings;
  private volatile RuleMatcher ruleMatcher;
  private final RecentResults<String, Map<String, String>> fileNames;

  public LineMatcher(ParseSettings settings) {
    this.settings = settings;
    ruleMatcher = new RuleMatcher(settings.catalogue());
    fileNames = new RecentResults<>(FILE_NAMES, settings.fileNames()::read);
  }

  /** One result for each message on the line; none if no rule matches. */
  public List<MatchedLine> match(ReceivedLine received) {
    List<RuleMatcher.Hit> hits = ruleMatcher().hits(received.line().message());
    if (hits.isEmpty()) {
      return List.of();
    }
    List<MatchedLine> matchedLines = new ArrayList<>(hits.size());
    for (RuleMatcher.Hit hit : hits) {
      MatchedLine matched = matchedLine(received, hit, matchedLines.size());
      // What a node's daemons say of their own errors is no job's reason.
      if (!matched.place().system() || matched.field(Event.WHY) == null) {
        matchedLines.add(matched);
      }
    }
    return matchedLines;
  }

  /** Threads that notice new rules together each build a matcher, and any of those will do. */
  private RuleMatcher ruleMatcher() {
    Catalogue catalogue = settings.catalogue();
    RuleMatcher matcher = ruleMatcher;
    if (!matcher.isFor(catalogue)) {
      matcher = new RuleMatcher(catalogue);
      ruleMatcher = matcher;
    }
    return matcher;
  }

  private MatchedLine matchedLine(ReceivedLine received, RuleMatcher.Hit hit, int index) {
    Rule rule = hit.rule();
    String file = received.line().file();
    Attribution around =
        new Attribution(
            received,
            hit.piece().prefix(),
            rule,
            settings.cluster(),
            file == null ? Map.of() : fileNames.get(file));
    MatchedLine.Origin place = around.place();
    MatchedLine.Timing moment = moment(received, hit.piece(), hit.printed());
    // With neither an offset nor a time, a repeat cannot be told from a second occurrence.
    String identity =
        !received.repeatable()
            ? null
            : place.offset() != null
                ? "@" + place.offset()
                : moment.source() != TimeSource.ARRIVAL ? moment.time().toString() : null;
    String label = around.label();
    return new MatchedLine(
        Ids.digest(
            place.source(),
            identity != null ? identity : received.position(),
            requireNonNullElse(label, ""),
            Integer.toString(index),
            received.line().message()),
        identity != null,
        index == 0,
        place,
        moment,
        new MatchedLine.Fields(
            rule.id(),
            rule.generic(),
            hit.eventClass(),
            rule.part(),
            label,
            hit.fields(),
            around.defaults(),
            text(hit)));
  }

  /** A program's own words can hold secrets, so they end here, before anything is stored. */
  private String text(RuleMatcher.Hit hit) {
    String kind = hit.fields().get(Event.WHY);
    return kind == null || settings.keepsErrorText()
        ? hit.piece().text().strip()
        : "[" + hit.fields().getOrDefault(CapturedField.CODE, kind) + "; its text is not stored]";
  }

  /** The outermost time is on every line of a source, so it is the one to correlate on. */
  private MatchedLine.Timing moment(
      ReceivedLine received, PrefixStripper.Piece piece, @Nullable String printed) {
    Instant shipped = received.line().timestamp();
    Instant seen = requireNonNullElse(shipped, received.arrived());
    Instant stamp = read(piece.stamp(), seen);
    String ownText = printed != null ? printed : piece.prefix().get(CapturedField.TIME);
    Instant own = read(ownText, requireNonNullElse(stamp, seen));
    Instant outermost = stamp != null ? stamp : own;
    String text = stamp != null ? piece.stamp() : ownText;
    Instant again =
        outermost == null || text == null ? null : settings.times().again(text, outermost);
    TimeSource source =
        shipped != null
            ? TimeSource.SHIPPER
            : outermost != null ? TimeSource.LINE : TimeSource.ARRIVAL;
    return new MatchedLine.Timing(
        shipped != null ? shipped : requireNonNullElse(outermost, seen),
        source,
        own,
        outermost,
        again);
  }

  private @Nullable Instant read(@Nullable String text, Instant seen) {
    return text == null ? null : settings.times().read(text, seen);
  }
}
