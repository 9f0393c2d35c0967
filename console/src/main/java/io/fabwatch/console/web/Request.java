package io.fabwatch.console.web;

import static java.util.Objects.requireNonNullElse;

import io.fabwatch.console.html.Url;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.action.InvalidField;
import io.fabwatch.core.action.Trails;
import io.fabwatch.core.maintenance.Muting;
import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.sinkelastic.client.PageCursor;
import io.fabwatch.sinkelastic.query.SearchFilter;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One request. Its parameters are checked as they are read, and an empty one counts as absent.
 *
 * @param name the part of the path that names an incident, a job, a node or the like
 * @param user whom a trusted proxy vouches for
 */
record Request(
    Url url,
    String name,
    @Nullable String user,
    Times times,
    Instant now,
    Trails trails,
    Muting muting) {
  static final List<String> PERIOD = List.of("last", "from", "to");
  static final List<String> FILTER = and(PERIOD, "cluster", "job", "host", "signature");

  private static final int TEXT_LIMIT = 4000;

  /** The API refuses a parameter that it does not know; a page forgives what chat programs add. */
  static Url url(
      String path, Map<String, List<String>> parameters, List<String> known, boolean strict) {
    Url url = new Url(path, Collections.emptySortedMap());
    for (Map.Entry<String, List<String>> given : parameters.entrySet()) {
      String value =
          given.getValue().stream()
              .map(String::strip)
              .filter(text -> !text.isEmpty())
              .findFirst()
              .orElse(null);
      if (value != null && value.length() > TEXT_LIMIT) {
        throw new BadInput("'" + given.getKey() + "' is longer than " + TEXT_LIMIT + " characters");
      }
      if (known.contains(given.getKey())) {
        url = url.with(given.getKey(), value);
      } else if (strict) {
        throw new BadInput(
            "unknown parameter '"
                + given.getKey()
                + "'; "
                + (known.isEmpty()
                    ? "there are none"
                    : "the parameters are " + String.join(", ", known)));
      }
    }
    return url;
  }

  static List<String> and(List<String> parameters, String... more) {
    return Stream.concat(parameters.stream(), Stream.of(more)).toList();
  }

  /** With the actions and the windows that its incidents are shown with. */
  Request knowing(ConsoleQueries stored) throws IOException {
    return new Request(url, name, user, times, now, stored.actions().trails(), stored.muting(now));
  }

  boolean isApi() {
    return isApi(url.path());
  }

  static boolean isApi(String path) {
    return path.startsWith("/api/");
  }

  /** Items with commas between. */
  List<String> list(String parameter) {
    return Stream.ofNullable(text(parameter))
        .flatMap(items -> Stream.of(items.split(",")))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .toList();
  }

  Viewer viewer() {
    return new Viewer(times.zone(), true, text("cluster"), trails, muting);
  }

  @Nullable String text(String parameter) {
    return url.parameters().get(parameter);
  }

  <T> @Nullable T read(String parameter, String expected, Function<String, Optional<T>> reader) {
    String text = text(parameter);
    return text == null
        ? null
        : reader
            .apply(text)
            .orElseThrow(
                () ->
                    new InvalidField(
                        parameter, "must be " + expected + ", not " + InvalidField.quoted(text)));
  }

  <T> @Nullable T word(String parameter, Class<T> type) {
    return read(parameter, "one of " + Words.choices(type), text -> Words.parse(type, text));
  }

  @Nullable Boolean flag(String parameter) {
    return read(
        parameter,
        "true or false",
        text -> Optional.of(text).filter(word -> word.matches("true|false")).map(Boolean::valueOf));
  }

  Url firstPage() {
    return url.with("cursor", null);
  }

  @Nullable PageCursor cursor() {
    return read("cursor", "the 'next' of an earlier answer", PageCursor::parse);
  }

  int limit(int usual, int most) {
    return requireNonNullElse(
        read(
            "limit",
            "a number from 1 to " + most,
            text ->
                Optional.of(text)
                    .filter(digits -> digits.matches("[1-9]\\d{0,5}"))
                    .map(Integer::valueOf)
                    .filter(number -> number <= most)),
        usual);
  }

  @Nullable Instant time(String parameter) {
    // An offset's plus sign that was not escaped arrives as a space.
    return read(
        parameter,
        "a time such as 2025-03-04T05:06:07Z",
        text ->
            Optional.ofNullable(
                times.readAny(
                    text.replaceFirst("(?<=\\d\\d:\\d\\d)(\\S*) (?=\\d\\d:?\\d\\d$)", "$1+"))));
  }

  /** For a form, which must be drawn even if it was filled in wrongly. */
  @Nullable Instant timeIfValid(String parameter) {
    try {
      return time(parameter);
    } catch (InvalidField e) {
      return null;
    }
  }

  /**
   * This address with the period that it means now, so that it shows the same later. {@code usual}
   * is the page's period if none is given; null for all times.
   */
  Url pinned(@Nullable String usual) {
    Instant from = timeIfValid("from");
    Instant to = timeIfValid("to");
    Instant end = requireNonNullElse(to, now.truncatedTo(ChronoUnit.SECONDS).plusSeconds(1));
    Instant start =
        from != null
            ? from
            : Optional.ofNullable(text("last"))
                .or(() -> Optional.ofNullable(usual))
                .flatMap(Times::duration)
                .map(
                    length ->
                        Collections.max(
                            List.of(
                                requireNonNullElse(to, now)
                                    .minus(length)
                                    .truncatedTo(ChronoUnit.SECONDS),
                                Instant.EPOCH)))
                .orElse(null);
    return url.with("last", null).with("from", start).with("to", end);
  }

  /** With no period given, all times. */
  SearchFilter filter() {
    Duration last = read("last", Times.DURATION_FORM, Times::duration);
    Instant from = time("from");
    Instant to = time("to");
    if (last != null && (from != null || to != null)) {
      throw new BadInput("give 'last', or 'from' and 'to', but not both");
    }
    if (from != null && to != null && from.isAfter(to)) {
      throw new InvalidField("from", "must be before 'to'");
    }
    String host = text("host");
    return new SearchFilter(
        last == null ? from : Collections.max(List.of(now.minus(last), Instant.EPOCH)),
        to,
        text("cluster"),
        Stream.ofNullable(text("job")).toList(),
        host == null ? null : requireNonNullElse(Hosts.canonical(host), host),
        text("signature"));
  }

  /** A filter whose period has both its ends, as a chart needs. */
  SearchFilter filter(Duration usual) {
    SearchFilter given = filter();
    Instant to = requireNonNullElse(given.to(), now);
    Instant from = requireNonNullElse(given.from(), to.minus(usual));
    if (!from.isBefore(to)) {
      throw new InvalidField("from", "must be before 'to'");
    }
    return given.during(from, to);
  }
}
