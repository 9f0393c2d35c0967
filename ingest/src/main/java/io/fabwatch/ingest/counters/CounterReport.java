package io.fabwatch.ingest.counters;

import io.fabwatch.core.text.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a port's counters show, as a line of text. The rules of the family {@code counters} make an
 * event of it, so that it has a meaning and advice as any other has, and a site can change them.
 *
 * @param cause the line of a snapshot that showed it
 */
public record CounterReport(Instant time, String text, CounterLine cause) {

  static CounterReport of(
      CounterRates.Excess excess, String port, @Nullable String peer, CounterLine cause) {
    long minutes = Duration.between(excess.since(), excess.time()).plusSeconds(30).toMinutes();
    return new CounterReport(
        excess.time(),
        "port counters: %s%s is %s: %s in %s since %s; that makes %s in an hour, and the limit is %s"
            .formatted(
                port,
                peer == null ? "" : " to " + peer,
                excess.counter() == PortCounter.LINK_DOWNED ? "flapping" : "erring",
                Words.count(excess.rise(), excess.counter().noun),
                Words.count(Math.max(1, minutes), "minute"),
                excess.since(),
                grouped(excess.inHour()),
                grouped(excess.limit())),
        cause);
  }

  static CounterReport saturated(PortCounter counter, String port, CounterLine cause) {
    return new CounterReport(
        cause.time(),
        "port counters: %s is saturated: %s stands at %s, and counts no further"
            .formatted(port, counter.printed, grouped(counter.ceiling)),
        cause);
  }

  static String node(String description, boolean isSwitch) {
    return (isSwitch ? "switch \"" : "adapter \"") + description.replace('"', '\'') + "\"";
  }

  static String port(String node, int number) {
    return node + " port " + number;
  }

  private static String grouped(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
