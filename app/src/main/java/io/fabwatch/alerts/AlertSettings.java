package io.fabwatch.alerts;

import io.fabwatch.config.Config;
import io.fabwatch.config.Key;
import io.fabwatch.config.Tls;
import io.fabwatch.event.Words;
import io.fabwatch.incident.Verdict;
import io.fabwatch.paging.PagingPolicy;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** What a configuration says of alerts. */
public final class AlertSettings {
  final List<Receiver> receivers;
  final PagingPolicy policy;
  final Bodies bodies;
  final @Nullable SSLContext tls;

  public AlertSettings(Config config) {
    receivers = Receiver.all(config);
    Predicate<Verdict.Kind> ticketKinds = ticketKinds(config);
    policy =
        new PagingPolicy(
            config.text(Key.ALERT_HOLD).matches("0s?")
                ? Duration.ZERO
                : config.duration(Key.ALERT_HOLD),
            config.duration(Key.ALERT_MAX_AGE),
            config.duration(Key.ALERT_RESEND),
            config.duration(Key.ALERT_REPEAT_QUIET),
            config.find(Key.TICKET_URL).isEmpty() ? kind -> false : ticketKinds);
    bodies =
        new Bodies(
            config.find(Key.CONSOLE_URL).isEmpty() ? null : config.urls(Key.CONSOLE_URL).get(0),
            policy.resend());
    tls = Tls.trusting(config, Key.ALERT_CA_FILE);
  }

  public boolean hasReceivers() {
    return !receivers.isEmpty();
  }

  private static Predicate<Verdict.Kind> ticketKinds(Config config) {
    if (config.find(Key.TICKET_KINDS).isEmpty()) {
      return kind -> true;
    }
    return config.read(
            Key.TICKET_KINDS,
            "a list from " + Words.choices(Verdict.Kind.class),
            list ->
                Stream.of(list.split(","))
                    .map(word -> Words.parse(Verdict.Kind.class, word.strip()))
                    .map(kind -> kind.orElseThrow(IllegalArgumentException::new))
                    .collect(Collectors.toSet()))
        ::contains;
  }
}
