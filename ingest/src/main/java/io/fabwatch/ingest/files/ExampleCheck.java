package io.fabwatch.ingest.files;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import io.fabwatch.ingest.match.CapturedField;
import io.fabwatch.ingest.match.ParseSettings;
import io.fabwatch.ingest.match.PrefixStripper;
import io.fabwatch.ingest.match.RuleMatcher;
import io.fabwatch.ingest.rules.Catalogue;
import io.fabwatch.ingest.rules.Example;
import io.fabwatch.ingest.rules.Frame;
import io.fabwatch.ingest.rules.Rule;
import io.fabwatch.schemas.json.PublicJson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Runs the examples of rules and frames through the real parser, with the whole catalogue loaded.
 */
public final class ExampleCheck {
  /** Dates the examples whose times have no year. */
  private static final Instant WRITTEN = Instant.parse("2026-12-31T23:59:59Z");

  private final ParseSettings settings;
  private final RuleMatcher ruleMatcher;

  public ExampleCheck(Catalogue catalogue) {
    settings = ParseSettings.defaults(catalogue);
    ruleMatcher = new RuleMatcher(catalogue);
  }

  /** What is wrong with the examples, each with its file and line; empty if all hold. */
  public List<String> failures() {
    Catalogue catalogue = settings.catalogue();
    List<String> failures = new ArrayList<>();
    catalogue.frames().forEach(frame -> failures.addAll(failures(frame)));
    catalogue.rules().forEach(rule -> failures.addAll(failures(rule)));
    return failures;
  }

  private List<String> failures(Rule rule) {
    List<String> failures = new ArrayList<>();
    for (Example example : rule.matches()) {
      matchFailure(rule, example)
          .ifPresent(failure -> failures.add(example.where() + ": " + rule.id() + " " + failure));
    }
    for (Example example : rule.misses()) {
      if (deciders(example).contains(rule.id())) {
        failures.add(example.where() + ": " + rule.id() + " matches its near miss");
      } else if (!example.expected().isEmpty()) {
        List<Event> events = events(example);
        differences(example, events.isEmpty() ? Map.of() : fieldsOf(events.get(0)))
            .ifPresent(
                failure ->
                    failures.add(
                        example.where() + ": the near miss of " + rule.id() + " " + failure));
      }
    }
    return failures;
  }

  private List<String> failures(Frame frame) {
    return frame.matches().stream()
        .flatMap(
            example ->
                frameFailure(frame, example)
                    .map(failure -> example.where() + ": " + frame.id() + " " + failure)
                    .stream())
        .toList();
  }

  private Optional<String> matchFailure(Rule rule, Example example) {
    List<String> deciders = deciders(example);
    if (!deciders.contains(rule.id())) {
      return Optional.of(
          "does not match its example"
              + (deciders.isEmpty() ? "" : ", which goes to " + String.join(", ", deciders)));
    }
    List<Event> events = events(example);
    if (rule.silent()) {
      return events.stream()
          .findFirst()
          .map(event -> "is silent, but its example gives " + event.signature());
    }
    Optional<Event> event =
        events.stream()
            .filter(e -> rule.eventClass() == null || e.signature().equals(rule.id()))
            .findFirst();
    return event.isEmpty()
        ? Optional.of("matches its example, but gives no event of its own")
        : differences(example, fieldsOf(event.get()));
  }

  private Optional<String> frameFailure(Frame frame, Example example) {
    PrefixStripper prefixStripper =
        new PrefixStripper(settings.catalogue().ruleFilter().candidates(example.text()));
    List<PrefixStripper.Piece> pieces = prefixStripper.pieces(example.text());
    PrefixStripper.Piece last = pieces.get(pieces.size() - 1);
    if (frame.pattern().find(example.text(), 0) == null
        || (frame.kind() == Frame.Kind.BOUNDARY && pieces.size() < 2)) {
      return Optional.of("does not match its example");
    }
    Map<String, String> fields = new HashMap<>(last.prefix());
    fields.putAll(prefixStripper.header(last.text()));
    fields.computeIfPresent(
        CapturedField.TIME,
        (name, text) -> Objects.toString(settings.times().read(text, WRITTEN), "unreadable"));
    fields.put("rest", last.text());
    return differences(example, fields);
  }

  private List<String> deciders(Example example) {
    return example
        .text()
        .lines()
        .flatMap(line -> ruleMatcher.rulesFor(line).stream())
        .map(Rule::id)
        .distinct()
        .toList();
  }

  private List<Event> events(Example example) {
    return LocalParser.eventsOf(settings, "example", example.text(), WRITTEN);
  }

  private static Map<String, String> fieldsOf(Event event) {
    Map<String, String> fields = new HashMap<>(event.details());
    PublicJson.of(event)
        .properties()
        .forEach(field -> fields.put(field.getKey(), field.getValue().asText("")));
    return fields;
  }

  private static Optional<String> differences(Example example, Map<String, String> actual) {
    String differences =
        example.expected().entrySet().stream()
            .filter(field -> !field.getValue().equals(actual.getOrDefault(field.getKey(), "")))
            .map(
                field ->
                    field.getKey()
                        + " '"
                        + actual.getOrDefault(field.getKey(), "")
                        + "' instead of '"
                        + field.getValue()
                        + "'")
            .collect(joining(", "));
    return differences.isEmpty() ? Optional.empty() : Optional.of("gives " + differences);
  }
}
