package io.fabwatch.app.config;

import io.fabwatch.alerts.delivery.AlertSettings;
import io.fabwatch.alerts.delivery.Receiver;
import io.fabwatch.alerts.paging.PagingPolicy;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a configuration says of alerts. */
public final class AlertConfig {
  private static final String ALERTS_PATH = "/api/v2/alerts";

  /** The keys that configure one kind of receiver. */
  private record ReceiverKeys(
      Receiver.Kind kind, ConfigKey urls, @Nullable ConfigKey authorization) {}

  private static final List<ReceiverKeys> RECEIVERS =
      List.of(
          new ReceiverKeys(
              Receiver.Kind.ALERTMANAGER,
              ConfigKey.ALERTMANAGER_URL,
              ConfigKey.ALERTMANAGER_AUTHORIZATION),
          new ReceiverKeys(
              Receiver.Kind.WEBHOOK, ConfigKey.WEBHOOK_URL, ConfigKey.WEBHOOK_AUTHORIZATION),
          new ReceiverKeys(Receiver.Kind.CHAT, ConfigKey.CHAT_URL, null),
          new ReceiverKeys(
              Receiver.Kind.TICKET, ConfigKey.TICKET_URL, ConfigKey.TICKET_AUTHORIZATION));

  private AlertConfig() {}

  public static AlertSettings of(Config config) {
    return new AlertSettings(
        receivers(config),
        policy(config),
        config.find(ConfigKey.CONSOLE_URL).isEmpty()
            ? null
            : config.urls(ConfigKey.CONSOLE_URL).get(0),
        Tls.trusting(config, ConfigKey.ALERT_CA_FILE));
  }

  private static PagingPolicy policy(Config config) {
    Predicate<Verdict.Kind> ticketKinds = kinds(config, ConfigKey.TICKET_KINDS);
    return new PagingPolicy(
        config.text(ConfigKey.ALERT_HOLD).matches("0s?")
            ? Duration.ZERO
            : config.duration(ConfigKey.ALERT_HOLD),
        config.duration(ConfigKey.ALERT_MAX_AGE),
        config.duration(ConfigKey.ALERT_RESEND),
        config.duration(ConfigKey.ALERT_REPEAT_QUIET),
        config.find(ConfigKey.TICKET_URL).isEmpty() ? kind -> false : ticketKinds);
  }

  /** Every kind unless the key lists some. */
  static Predicate<Verdict.Kind> kinds(Config config, ConfigKey key) {
    if (config.find(key).isEmpty()) {
      return kind -> true;
    }
    return config.read(
            key,
            "a list from " + Words.choices(Verdict.Kind.class),
            list ->
                Stream.of(list.split(","))
                    .map(word -> Words.parse(Verdict.Kind.class, word.strip()))
                    .map(kind -> kind.orElseThrow(IllegalArgumentException::new))
                    .collect(Collectors.toSet()))
        ::contains;
  }

  /** A webhook's URL is a secret, so these errors, unlike others, never quote the value. */
  private static List<Receiver> receivers(Config config) {
    List<Receiver> receivers = new ArrayList<>();
    for (ReceiverKeys keys : RECEIVERS) {
      List<String> urls =
          config.find(keys.urls()).stream()
              .flatMap(list -> Stream.of(list.split(",(?=\\s*\\w+://)")))
              .toList();
      for (int place = 1; place <= urls.size(); place++) {
        receivers.add(
            new Receiver(
                Words.of(keys.kind()) + "-" + place,
                keys.kind(),
                url(config, keys, urls.get(place - 1).strip(), place),
                authorization(config, keys.authorization())));
      }
    }
    return receivers;
  }

  private static URI url(Config config, ReceiverKeys keys, String text, int place) {
    BadInput unusable =
        config.error(
            keys.urls(),
            "must be http:// or https:// URLs without a password; number " + place + " is not");
    try {
      URI url =
          new URI(
              keys.kind() == Receiver.Kind.ALERTMANAGER
                  ? text.replaceFirst("(" + ALERTS_PATH + ")?/*$", ALERTS_PATH)
                  : text);
      if (!text.matches("https?://.+")
          || url.getHost() == null
          || url.getUserInfo() != null
          || url.getPort() > 65_535) {
        throw unusable;
      }
      return url;
    } catch (URISyntaxException e) {
      throw unusable;
    }
  }

  private static @Nullable String authorization(Config config, @Nullable ConfigKey key) {
    if (key == null || config.find(key).isEmpty()) {
      return null;
    }
    String value = config.text(key).strip();
    if (!value.matches("[ -~]+")) {
      throw config.error(key, "must be one line of ASCII, such as 'Bearer TOKEN'");
    }
    return value;
  }
}
