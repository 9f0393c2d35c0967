package io.fabwatch.ingest.assemble;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.event.Subject;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Ids;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.match.Field;
import io.fabwatch.ingest.match.Fragment;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes one event of the lines of one message. */
final class Message {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private Message() {}

  /** The event, unless no line of the message has a class. */
  static Optional<Event> toEvent(List<Fragment> fragments) {
    Fragment.Reading decisive = null;
    for (Fragment fragment : fragments) {
      Fragment.Reading next = fragment.reading();
      // Causes come last, and any specific rule knows more than a generic one.
      if (next.eventClass() != null
          && (decisive == null || decisive.generic() || !next.generic())) {
        decisive = next;
      }
    }
    return decisive == null ? Optional.empty() : Optional.of(event(fragments, decisive));
  }

  private static Event event(List<Fragment> fragments, Fragment.Reading decisive) {
    Fragment first = fragments.get(0);
    Fragment.Place place = first.place();
    Map<String, String> around = first.reading().defaults();
    Map<String, String> fields = new HashMap<>(decisive.fields());
    fragments.forEach(fragment -> fragment.reading().fields().forEach(fields::putIfAbsent));
    String owner = around.get(Field.RECORD_JOB);
    // Ranks print an array task's raw id or a launcher's own, and users can print any job's.
    String printed = owner == null ? null : fields.put(Field.JOB, owner);
    if (printed != null && !printed.equals(owner)) {
      fields.put(Event.NAMED_JOB, printed);
    }
    around.forEach(fields::putIfAbsent);

    String host = Hosts.canonical(fields.get(Field.HOST));
    Map<String, String> details = new HashMap<>();
    fields.forEach(
        (name, value) -> {
          if (!Field.NOT_DETAILS.contains(name)) {
            details.put(name, value);
          }
        });
    return new Event(
        Ids.of(first.moment().time(), first.id()),
        place.cluster(),
        subject(fields.get(Field.JOB), around, host, place),
        place.source(),
        place.sequence(),
        place.system(),
        place.file(),
        place.line(),
        fragments.get(fragments.size() - 1).place().line(),
        first.moment().time(),
        first.moment().source(),
        first.moment().lineTime(),
        requireNonNull(decisive.eventClass()),
        decisive.rule(),
        fields.get(Field.CODE),
        host,
        number(fields.get(Field.RANK)),
        fields.get(Field.JOB),
        fields.get(Field.STEP),
        fields.get(Field.DEVICE),
        fields.get(Field.PEER),
        Math.max(1, requireNonNullElse(number(fields.get(Field.COUNT)), 1)),
        text(fragments),
        details,
        Map.of());
  }

  private static Subject subject(
      @Nullable String job,
      Map<String, String> around,
      @Nullable String host,
      Fragment.Place place) {
    String known = job != null ? job : around.get(Field.NEARBY_JOB);
    if (known != null) {
      return Subject.job(known);
    }
    return place.system() && host != null
        ? new Subject(Subject.Kind.NODE, host)
        : new Subject(Subject.Kind.FILE, requireNonNullElse(place.origin(), ""));
  }

  /** The lines that say something; a rule of dashes does not. */
  private static String text(List<Fragment> fragments) {
    StringJoiner text = new StringJoiner("\n");
    for (Fragment fragment : fragments) {
      if (saysSomething(fragment.reading().text())) {
        text.add(fragment.reading().text());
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
