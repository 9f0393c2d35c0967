package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Effect;
import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.OutputNames;
import io.fabwatch.core.event.PortEvent;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.MatchedLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes one event of the lines of one message. */
final class EventFactory {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private EventFactory() {}

  /** The event, unless no line of the message has a class. */
  static Optional<Event> toEvent(List<MatchedLine> matchedLines) {
    MatchedLine.Fields decisive = null;
    for (MatchedLine matchedLine : matchedLines) {
      MatchedLine.Fields next = matchedLine.reading();
      // Causes come last, and any specific rule knows more than a generic one.
      if (next.eventClass() != null
          && (decisive == null || decisive.generic() || !next.generic())) {
        decisive = next;
      }
    }
    return decisive == null
        ? Optional.empty()
        : Optional.of(PortEvent.detachedFromWriter(event(matchedLines, decisive)));
  }

  private static Event event(List<MatchedLine> matchedLines, MatchedLine.Fields decisive) {
    MatchedLine first = matchedLines.get(0);
    MatchedLine.Origin place = first.place();
    Map<String, String> around = first.reading().defaults();
    Map<String, String> fields = new HashMap<>(decisive.fields());
    matchedLines.forEach(
        matchedLine -> matchedLine.reading().fields().forEach(fields::putIfAbsent));
    // A message that opens as a warning can go on to a fatal cause.
    fields.compute(Effect.DETAIL, (name, joined) -> decisive.fields().get(name));
    String owner = around.get(CapturedField.RECORD_JOB);
    // Ranks print an array task's raw id or a launcher's own, and users can print any job's.
    String printed = owner == null ? null : fields.put(CapturedField.JOB, owner);
    if (printed != null && !printed.equals(owner)) {
      fields.put(Event.NAMED_JOB, printed);
    }
    around.forEach(fields::putIfAbsent);

    String host = Hosts.canonical(fields.get(CapturedField.HOST));
    Map<String, String> details = new HashMap<>();
    fields.forEach(
        (name, value) -> {
          if (!CapturedField.NOT_DETAILS.contains(name)) {
            details.put(name, value);
          }
        });
    return new Event(
        Ids.of(first.moment().time(), first.id()),
        place.cluster(),
        subject(fields.get(CapturedField.JOB), around, host, place),
        place.source(),
        place.sequence(),
        place.system(),
        place.file(),
        place.line(),
        matchedLines.get(matchedLines.size() - 1).place().line(),
        first.moment().time(),
        first.moment().source(),
        first.moment().lineTime(),
        requireNonNull(decisive.eventClass()),
        decisive.rule(),
        fields.get(CapturedField.CODE),
        host,
        number(fields.get(CapturedField.RANK)),
        fields.get(CapturedField.JOB),
        fields.get(CapturedField.STEP),
        fields.get(CapturedField.DEVICE),
        fields.get(CapturedField.PEER),
        Math.max(1, requireNonNullElse(number(fields.get(CapturedField.COUNT)), first.copies())),
        text(matchedLines),
        details,
        Map.of());
  }

  private static Subject subject(
      @Nullable String job,
      Map<String, String> around,
      @Nullable String host,
      MatchedLine.Origin place) {
    String known = job != null ? job : around.get(CapturedField.NEARBY_JOB);
    if (known != null) {
      return Subject.job(known);
    }
    String origin = requireNonNullElse(place.origin(), "");
    if (place.system()) {
      return host != null
          ? new Subject(Subject.Kind.NODE, host)
          : new Subject(Subject.Kind.FILE, origin);
    }
    return place.file() == null
        ? new Subject(Subject.Kind.FILE, origin)
        : OutputNames.subject(origin);
  }

  /** The lines that say something; a rule of dashes does not. */
  private static String text(List<MatchedLine> matchedLines) {
    StringJoiner text = new StringJoiner("\n");
    for (MatchedLine matchedLine : matchedLines) {
      if (saysSomething(matchedLine.reading().text())) {
        text.add(matchedLine.reading().text());
      }
    }
    return Texts.cut(text.toString(), Texts.LINE_LIMIT);
  }

  private static boolean saysSomething(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (Character.isLetterOrDigit(line.charAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Integer number(@Nullable String text) {
    return text != null && NUMBER.matcher(text).matches() ? Integer.valueOf(text) : null;
  }
}
