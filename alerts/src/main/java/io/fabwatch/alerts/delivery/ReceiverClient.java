package io.fabwatch.alerts.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.alerts.paging.PendingNotifications;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.text.Words;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One receiver over HTTP, with its meters. */
public final class ReceiverClient {
  private static final Duration TIMEOUT = Duration.ofSeconds(10);
  private static final Duration LONGEST_RETRY_AFTER = Duration.ofMinutes(10);

  /**
   * These blame the message, rightly or not: Mattermost answers 400 when it cannot read its own
   * database. Any other failure is the receiver's.
   */
  private static final Set<Integer> REFUSALS = Set.of(400, 413, 422);

  /** What became of an attempt. */
  public enum Outcome {
    DELIVERED,
    REFUSED,
    FAILED
  }

  /** {@code detail} never quotes the receiver or an exception, since either may repeat the URL. */
  public record Answer(Outcome outcome, String detail, Duration retryAfter) {}

  final Receiver receiver;
  private final AtomicLong pending = new AtomicLong();
  private final NotificationBodies bodies;
  private final HttpClient client;
  private final MeterRegistry meters;
  private volatile DeliveryStatus.@Nullable Failure failure;

  public ReceiverClient(Receiver receiver, AlertSettings settings, MeterRegistry meters) {
    this.receiver = receiver;
    this.meters = meters;
    bodies = settings.bodies();
    HttpClient.Builder builder =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(TIMEOUT);
    client = (settings.tls() == null ? builder : builder.sslContext(settings.tls())).build();
    EnumSet.allOf(Outcome.class).forEach(this::counter);
    Gauge.builder("fabwatch.alerts.pending", pending::get)
        .tag("receiver", receiver.name())
        .register(meters);
  }

  public Answer post(Notification notification) throws InterruptedException {
    Answer answer = attempt(request(notification));
    counter(answer.outcome()).increment();
    if (answer.outcome() != Outcome.DELIVERED) {
      DeliveryStatus.Failure earlier = failure;
      failure =
          new DeliveryStatus.Failure(
              earlier == null ? Instant.now() : earlier.since(), answer.detail());
    }
    return answer;
  }

  /** One success does not end a failure, since the receiver may still refuse another message. */
  void setPending(int due) {
    pending.set(due);
    if (due == 0) {
      failure = null;
    }
  }

  DeliveryStatus.ReceiverStatus status() {
    return new DeliveryStatus.ReceiverStatus(
        receiver.name(),
        receiver.kind().audience != PendingNotifications.Audience.TICKETS,
        pending.get(),
        failure);
  }

  private Counter counter(Outcome outcome) {
    return meters.counter("fabwatch.alerts." + Words.of(outcome), "receiver", receiver.name());
  }

  private HttpRequest request(Notification notification) {
    String body = bodies.of(receiver.kind(), notification, Instant.now()).toString();
    HttpRequest.Builder request =
        HttpRequest.newBuilder(receiver.url())
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofByteArray(body.getBytes(UTF_8)));
    if (receiver.authorization() != null) {
      request.header("Authorization", receiver.authorization());
    }
    return request.build();
  }

  /** The client's own timeout ends with the headers, and a body can stall too. */
  private Answer attempt(HttpRequest request) throws InterruptedException {
    CompletableFuture<HttpResponse<Void>> exchange =
        client.sendAsync(request, HttpResponse.BodyHandlers.discarding());
    try {
      HttpResponse<Void> response = exchange.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
      int status = response.statusCode();
      return new Answer(
          status / 100 == 2
              ? Outcome.DELIVERED
              : REFUSALS.contains(status) ? Outcome.REFUSED : Outcome.FAILED,
          "HTTP " + status,
          retryAfter(response.headers().firstValue("Retry-After").orElse("0"), Instant.now()));
    } catch (ExecutionException e) {
      String kind = requireNonNullElse(e.getCause(), e).getClass().getSimpleName();
      return new Answer(Outcome.FAILED, kind, Duration.ZERO);
    } catch (TimeoutException e) {
      return new Answer(
          Outcome.FAILED, "no answer in " + TIMEOUT.toSeconds() + " s", Duration.ZERO);
    } finally {
      exchange.cancel(true);
    }
  }

  public static Duration retryAfter(String header, Instant now) {
    try {
      Duration wait =
          header.matches("\\d{1,18}")
              ? Duration.ofSeconds(Long.parseLong(header))
              : Duration.between(
                  now,
                  ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME).toInstant());
      return Collections.min(List.of(wait, LONGEST_RETRY_AFTER));
    } catch (DateTimeParseException e) {
      return Duration.ZERO;
    }
  }
}
