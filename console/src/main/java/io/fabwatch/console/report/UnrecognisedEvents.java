package io.fabwatch.console.report;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import io.fabwatch.core.state.Keys;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Rule;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Groups the events that only a generic rule caught by template, to show a site what to add. */
public final class UnrecognisedEvents {
  private static final int TEMPLATE_LIMIT = 10_000;
  private static final int TEMPLATE_LENGTH = 400;
  private static final Pattern VARIABLE =
      Pattern.compile("0[xX]\\p{XDigit}+|\\b(?=[a-f]*\\d)[0-9a-f]{6,}\\b|\\d+");
  private static final Pattern DATE =
      Pattern.compile("[A-Z][a-z]{2} [A-Z][a-z]{2} +\\d+ \\d\\d:\\d\\d:\\d\\d \\d{4}");

  private record Group(String template, Event first, long count) {}

  private final Catalogue catalogue;
  private final Map<String, Group> groups = new LinkedHashMap<>();
  private long ungrouped;

  public UnrecognisedEvents(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  public void add(Event event) {
    if (!catalogue.rule(event.signature()).map(Rule::generic).orElse(false)) {
      return;
    }
    String template = template(event);
    String key = Keys.of(event.signature(), template);
    if (groups.size() >= TEMPLATE_LIMIT && !groups.containsKey(key)) {
      ungrouped++;
    } else {
      groups.merge(
          key,
          new Group(template, event.asSample(1), 1),
          (a, b) -> new Group(a.template(), a.first(), a.count() + 1));
    }
  }

  /** The most frequent template first. */
  public String report() {
    if (groups.isEmpty()) {
      return "No event came from a generic rule.";
    }
    return groups.values().stream()
        .sorted(Comparator.comparingLong(Group::count).reversed())
        .map(
            group ->
                String.format(
                    "%7d  %s, first at %s:%d%n%s",
                    group.count(),
                    group.first().signature(),
                    group.first().file(),
                    group.first().line(),
                    group.template().indent(9).stripTrailing()))
        .collect(
            joining(
                "\n",
                "",
                ungrouped == 0
                    ? ""
                    : "\n" + Words.count(ungrouped, "more event") + " in further templates"));
  }

  private static String template(Event event) {
    String text = Texts.cut(event.message(), TEMPLATE_LENGTH);
    if (event.host() != null) {
      text =
          text.replaceAll("(?i)(?<![\\w-])" + Pattern.quote(event.host()) + "(?![\\w-])", "HOST");
    }
    return VARIABLE
        .matcher(DATE.matcher(text).replaceAll("DATE"))
        .replaceAll("#")
        .replaceAll("[ \\t]+", " ");
  }
}
