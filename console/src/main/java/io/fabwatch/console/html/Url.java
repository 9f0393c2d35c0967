package io.fabwatch.console.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.net.URLEncoder;
import java.time.Instant;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An address within the console. Every part is escaped, since names come from users' logs. */
public record Url(String path, SortedMap<String, String> parameters) {
  public static Url of(String... segments) {
    return new Url(
        Stream.of(segments).map(Url::escape).collect(joining("/", "/", "")),
        Collections.emptySortedMap());
  }

  /** This address with a parameter set, or removed if the value is null. */
  public Url with(String name, @Nullable Object value) {
    SortedMap<String, String> changed = new TreeMap<>(parameters);
    changed.compute(name, (key, old) -> value == null ? null : value.toString());
    return new Url(path, Collections.unmodifiableSortedMap(changed));
  }

  public Url during(Instant from, Instant to) {
    return with("last", null).with("cursor", null).with("from", from).with("to", to);
  }

  /** Another page, with the same parameters. */
  public Url at(String... segments) {
    return new Url(of(segments).path, parameters);
  }

  @Override
  public String toString() {
    return parameters.isEmpty()
        ? path
        : parameters.entrySet().stream()
            .map(each -> each.getKey() + "=" + escape(each.getValue()))
            .collect(joining("&", path + "?", ""));
  }

  private static String escape(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("%3A", ":");
  }
}
