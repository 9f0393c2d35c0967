package io.fabwatch.ingest.counters;

import io.fabwatch.core.node.Hosts;
import io.fabwatch.core.text.Texts;
import io.fabwatch.ingest.text.Times;
import io.fabwatch.schemas.Undecodable;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The snapshot of one port of a node. The line says all that is needed, so any shipper or logger
 * can carry it.
 *
 * @param boot tells one boot of the node from the next, since each starts the counters anew
 * @param values by the counters' names in sysfs
 * @param restarts when a Cassini link last restarted, in epoch seconds
 */
public record CollectorLine(
    Instant time,
    String node,
    String device,
    int port,
    String boot,
    Map<String, Long> values,
    List<Long> restarts) {
  private static final String MARK = "port-counters: time=";
  private static final String RESTARTS = "link_restarts";
  private static final Pattern WORD = Pattern.compile("[\\w.-]{1,64}");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,18}");
  private static final Times TIMES = new Times(ZoneOffset.UTC);

  public CollectorLine {
    values = Map.copyOf(values);
    restarts = List.copyOf(restarts);
  }

  public String text() {
    StringJoiner text = new StringJoiner(" ");
    text.add(MARK + time).add("node=" + node).add("device=" + device).add("port=" + port);
    if (!boot.isEmpty()) {
      text.add("boot=" + boot);
    }
    new TreeMap<>(values).forEach((name, value) -> text.add(name + "=" + value));
    if (!restarts.isEmpty()) {
      text.add(
          restarts.stream()
              .map(String::valueOf)
              .collect(Collectors.joining(",", RESTARTS + "=", "")));
    }
    return text.toString();
  }

  /** Such a line without the prefix that a logger gave it; null if it is another line. */
  static @Nullable String within(String line) {
    int start = line.indexOf(MARK);
    return start < 0 ? null : line.substring(start).strip();
  }

  static boolean isOne(String text) {
    return text.startsWith(MARK);
  }

  /** Keys that this release does not know are passed over. */
  static CollectorLine parse(String text) {
    Map<String, String> fields = new HashMap<>();
    for (String pair : text.split(" ", -1)) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        fields.put(pair.substring(0, equals), pair.substring(equals + 1));
      }
    }
    Instant time = TIMES.read(fields.getOrDefault("time", ""));
    if (time == null) {
      throw bad("time", fields.get("time"), "a time from 2000 to 2099");
    }
    String node = Hosts.canonical(fields.get("node"));
    if (node == null) {
      throw bad("node", fields.get("node"), "a host name");
    }
    Map<String, Long> values = new HashMap<>();
    for (PortCounter counter : PortCounter.values()) {
      if (fields.containsKey(counter.file)) {
        values.put(counter.file, number(counter.file, fields.get(counter.file)));
      }
    }
    return new CollectorLine(
        time,
        node,
        word("device", fields.get("device")),
        (int) Math.min(255, number("port", fields.getOrDefault("port", "1"))),
        fields.containsKey("boot") ? word("boot", fields.get("boot")) : "",
        values,
        Stream.ofNullable(fields.get(RESTARTS))
            .flatMap(times -> Stream.of(times.split(",", -1)))
            .map(each -> number(RESTARTS, each))
            .toList());
  }

  private static String word(String key, @Nullable String text) {
    if (text == null || !WORD.matcher(text).matches()) {
      throw bad(key, text, "a name");
    }
    return text;
  }

  private static long number(String key, @Nullable String text) {
    if (text == null || !NUMBER.matcher(text).matches()) {
      throw bad(key, text, "a whole number");
    }
    return Long.parseLong(text);
  }

  private static Undecodable bad(String key, @Nullable String text, String expected) {
    return new Undecodable(
        text == null
            ? "a line of port counters has no " + key
            : "in a line of port counters, %s is '%s', which is not %s"
                .formatted(key, Texts.cut(text, 80), expected));
  }
}
