package io.fabwatch.app.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.fabwatch.alerts.delivery.AlertSettings;
import io.fabwatch.alerts.delivery.ChatMessage;
import io.fabwatch.alerts.delivery.NotificationBodies;
import io.fabwatch.alerts.delivery.NotificationSender;
import io.fabwatch.alerts.delivery.Receiver;
import io.fabwatch.alerts.delivery.ReceiverClient;
import io.fabwatch.alerts.hooks.DrainStop;
import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.app.config.AlertConfig;
import io.fabwatch.app.config.Config;
import io.fabwatch.app.testbed.Cli;
import io.fabwatch.app.testbed.Testbed;
import io.fabwatch.core.action.ActionRequest;
import io.fabwatch.core.action.Repair;
import io.fabwatch.core.action.Trail;
import io.fabwatch.core.hook.HookRun;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Words;
import io.fabwatch.ingest.text.BadInput;
import io.fabwatch.schemas.avro.AvroCodec;
import io.fabwatch.schemas.avro.AvroSchemas;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryTest {
  private static final Instant NOW = Instant.parse("2025-03-04T03:00:00Z");
  private static final String MARKUP =
      "```\n@channel <!here> <@U1> [x](https://a.example/b) www.a.example <https://a.example|x> \u001b[2J";

  @Test
  void usersTextStaysInsideOneCodeBlockWithNoMentionOrAddress() {
    var notification = new Notification(Notification.Status.FIRING, page("p", MARKUP));
    var parts =
        ChatMessage.of(notification, Optional.of("https://console/incidents/i"))
            .path("text")
            .asText()
            .split("```", -1);

    assertThat(parts)
        .hasSize(3)
        .startsWith("Fabric incident firing: job-wide\n")
        .endsWith("\nhttps://console/incidents/i");
    assertThat(parts[1])
        .contains("channel")
        .doesNotContain("@channel", "<", ">", "`", "://", ".example", "\u001b");
  }

  @Test
  void everyKindOfReceiverIsToldWhatWasHurt() {
    var notification = new Notification(Notification.Status.FIRING, page("p", "x"));
    var bodies = new NotificationBodies(null, Duration.ofMinutes(1));

    assertThat(bodies.of(Receiver.Kind.WEBHOOK, notification, NOW).path("hurt"))
        .hasToString("{\"jobs\":[\"7\",\"x\"],\"users\":[\"ada\",\"x\"]}");
    var annotations = bodies.of(Receiver.Kind.ALERTMANAGER, notification, NOW).at("/0/annotations");
    assertThat(List.of("jobs", "user", "hurt_jobs", "hurt_users"))
        .map(name -> annotations.path(name).asText())
        .containsExactly("x", "x", "7,x", "ada,x");
    assertThat(bodies.of(Receiver.Kind.CHAT, notification, NOW).path("text").asText())
        .contains("Hurt 2 jobs: 7, x\nOf 2 users: ada, x\n");
  }

  @Test
  void anAcknowledgementReachesEveryKindOfReceiverAndChangesNoLabel() {
    var bodies = new NotificationBodies(null, Duration.ofMinutes(1));
    var first = new Notification(Notification.Status.FIRING, page("p", "x"));
    var taken =
        new Notification(Notification.Status.ACKNOWLEDGED, first.page().followedUp(followUp()));

    var hook = bodies.of(Receiver.Kind.WEBHOOK, taken, NOW);
    assertThat(
            List.of(
                "/status",
                "/acknowledgement/author",
                "/acknowledgement/text",
                "/failed_repair/component"))
        .map(field -> hook.at(field).asText())
        .containsExactly("acknowledged", "@ana", MARKUP, "n1");
    var alert = bodies.of(Receiver.Kind.ALERTMANAGER, taken, NOW).path(0);
    assertThat(alert.path("labels"))
        .isEqualTo(bodies.of(Receiver.Kind.ALERTMANAGER, first, NOW).at("/0/labels"));
    assertThat(alert.at("/annotations/acknowledged_by").asText()).isEqualTo("@ana");
    var chat = bodies.of(Receiver.Kind.CHAT, taken, NOW).path("text").asText().split("```", -1);
    assertThat(chat).hasSize(3).startsWith("Fabric incident acknowledged: job-wide\n");
    assertThat(chat[1])
        .contains("Acknowledged by", "did not hold")
        .doesNotContain("@ana", "@channel", "<");
  }

  private static Page.FollowUp followUp() {
    return new Page.FollowUp(
        ActionRequest.of("acknowledge", "@ana", MARKUP, null, null)
            .after(Trail.EMPTY, page("p", "x").incident(), NOW),
        Repair.of("c", "n1", NOW, "ben", ""));
  }

  @Test
  void theKindLabelIsThatOfTheFirstVerdictAndAnOlderPageGainsNone() {
    var bodies = new NotificationBodies(null, Duration.ofMinutes(1));
    var old = page("p", "x");
    var stop = new DrainStop();
    stop.read(
        HookRun.of(HookRun.Hook.DRAIN, "n1", old.incident(), NOW, HookRun.Outcome.WITHHELD, ""));
    var raised = Page.raise(old.incident(), NOW);
    var revised = raised.about(stop.incident().orElseThrow()).resolved(NOW, Page.Cause.CLOSED, "");

    assertThat(List.of(raised, revised, old))
        .map(page -> new Notification(Notification.Status.FIRING, page))
        .map(each -> bodies.of(Receiver.Kind.ALERTMANAGER, each, NOW).at("/0/labels/kind").asText())
        .containsExactly("job-wide", "job-wide", "");
  }

  @Test
  void aPageOutlastsAChatsOwn400sAndABadMessageHoldsUpNoOther() throws Exception {
    try (var hooks = new WebhookReceivers()) {
      hooks.answer("/chat", 400);
      hooks.refuse("poison");
      var meters = new SimpleMeterRegistry();
      var settings = settings("CHAT_URL", hooks.url("/chat"));
      var chat =
          settings.receivers().stream()
              .filter(each -> each.kind() == Receiver.Kind.CHAT)
              .findAny()
              .orElseThrow();
      var receipts = new CopyOnWriteArrayList<NotificationSender.Delivery>();
      var sender =
          new NotificationSender(
              new ReceiverClient(chat, settings, meters),
              settings.policy(),
              () -> List.of(page("bad", "poison"), page("good", "")),
              receipts::add);
      sender.start();
      try {
        var refused = meters.counter("fabwatch.alerts.refused", "receiver", "chat-1");
        await().until(() -> refused.count() >= 2);
        hooks.answer("/chat", 200);
        await().atMost(Duration.ofSeconds(30)).until(() -> !receipts.isEmpty());
      } finally {
        NotificationSender.stopAll(List.of(sender));
      }
      assertThat(receipts).extracting(NotificationSender.Delivery::page).containsExactly("good");
      assertThat(hooks.bodies("/chat")).hasSize(1);
    }
  }

  @Test
  void aPageSurvivesAvro() {
    var codec = new AvroCodec(AvroSchemas.PUBLIC, null);
    var page = page("p", MARKUP);
    var ended =
        new Page(
            "p",
            Page.Route.TICKET,
            NOW,
            page.incident(),
            List.of("i", "j"),
            new Page.Resolution(NOW, Page.Cause.MUTED, "why", 1),
            Map.of("chat-1", new Page.Receipt(true, NOW, Verdict.Kind.NODE, 2, true)),
            page.hurt(),
            followUp(),
            Verdict.Kind.SWITCH);
    assertThat(List.of(page, ended))
        .allSatisfy(each -> assertThat(codec.readAny(codec.write("t", each))).isEqualTo(each));
  }

  @ParameterizedTest
  @CsvSource({
    "204,DELIVERED",
    "400,REFUSED",
    "413,REFUSED",
    "302,FAILED",
    "401,FAILED",
    "404,FAILED",
    "503,FAILED"
  })
  void onlyAnAnswerThatBlamesTheMessageIsARefusal(int status, ReceiverClient.Outcome outcome)
      throws Exception {
    try (var hooks = new WebhookReceivers()) {
      hooks.answer("/secret", status);
      var meters = new SimpleMeterRegistry();
      var settings = settings("WEBHOOK_URL", hooks.url("/secret"));
      var answer =
          new ReceiverClient(settings.receivers().get(0), settings, meters)
              .post(new Notification(Notification.Status.FIRING, page("p", "")));

      assertThat(answer)
          .isEqualTo(new ReceiverClient.Answer(outcome, "HTTP " + status, Duration.ZERO));
      assertThat(
              meters
                  .counter("fabwatch.alerts." + Words.of(outcome), "receiver", "webhook-1")
                  .count())
          .isEqualTo(1);
    }
  }

  @Test
  void aSenderWaitsAsLongAsItIsAskedAndThenDelivers() throws Exception {
    try (var hooks = new WebhookReceivers()) {
      hooks.answer("/hook", 429);
      var meters = new SimpleMeterRegistry();
      var settings = settings("WEBHOOK_URL", hooks.url("/hook"));
      var receipts = new CopyOnWriteArrayList<NotificationSender.Delivery>();
      var sender =
          new NotificationSender(
              new ReceiverClient(settings.receivers().get(0), settings, meters),
              settings.policy(),
              () -> List.of(page("p", "")),
              receipts::add);
      var started = Instant.now();
      sender.start();
      try {
        await()
            .until(
                () ->
                    meters.counter("fabwatch.alerts.failed", "receiver", "webhook-1").count() > 0);
        hooks.answer("/hook", 200);
        await().atMost(Duration.ofSeconds(30)).until(() -> !receipts.isEmpty());
      } finally {
        NotificationSender.stopAll(List.of(sender));
      }
      assertThat(receipts.get(0).receipt().time()).isAfter(started.plusSeconds(2));
      assertThat(hooks.bodies("/hook")).hasSize(1);
    }
  }

  @ParameterizedTest
  @CsvSource({"7,7", "999999999999,600", "'Tue, 4 Mar 2025 03:00:42 GMT',42", "soon,0"})
  void retryAfterIsSecondsOrADateAndIsBounded(String header, long seconds) {
    assertThat(ReceiverClient.retryAfter(header, NOW)).hasSeconds(seconds);
  }

  @ParameterizedTest
  @CsvSource({
    "CHAT_URL,hooks.example/SECRET",
    "CHAT_URL,https://chat.example/SECRET x",
    "WEBHOOK_URL,https://u:SECRET@a.example/",
    "TICKET_URL,ftp://a.example/SECRET",
    "WEBHOOK_AUTHORIZATION,Bearer SECRET✓"
  })
  void aBadSecretIsNamedButNotQuoted(String key, String value) {
    assertThatThrownBy(() -> settings(key, value))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("FABWATCH_ALERTS_" + key)
        .hasMessageNotContaining("SECRET")
        .hasNoCause();
  }

  @Test
  void readsListsOfReceiversAndOfKinds() {
    assertThat(
            settings("ALERTMANAGER_URL", "http://a:9093/, https://b/am/api/v2/alerts").receivers())
        .extracting(each -> each + " " + each.url())
        .startsWith(
            "alertmanager-1 http://a:9093/api/v2/alerts",
            "alertmanager-2 https://b/am/api/v2/alerts");
    assertThat(settings("WEBHOOK_URL", "https://a/x?to=b,c@d").receivers()).hasSize(1);
    assertThatThrownBy(() -> settings("TICKET_KINDS", "setup,oom"))
        .hasMessageContaining("rank-died");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--hosts n1|either --for or --until",
        "--hosts n1 --for 1h --until 2090-01-01|either --for or --until",
        "--hosts n1 --for soon|--for must be a duration",
        "--hosts n1 --until 2020-01-01|ended already",
        "--hosts n1 --from noon --for 1h|--from must be a time",
        "--for 1h|needs hosts",
        "--hosts n[1 --for 1h|unbalanced"
      })
  void aBadWindowIsRefusedBeforeKafkaIsAsked(String options, String reason) {
    var result =
        Cli.run(
            (Object[])
                ("maintenance add --reason work --kafka-port " + Testbed.port() + " " + options)
                    .split(" "));
    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains(reason);
  }

  private static AlertSettings settings(String key, String value) {
    var environment = new HashMap<>(Map.of("FABWATCH_ALERTS_WEBHOOK_URL", "https://a.example/"));
    environment.put("FABWATCH_ALERTS_" + key, value);
    return AlertConfig.of(Config.load(null, environment));
  }

  private static Page page(String id, String text) {
    var line = new Verdict.Evidence(Verdict.Role.CAUSE, "f", null, NOW, "n1", text);
    var verdict =
        new Verdict(
            Verdict.Kind.JOB_WIDE,
            List.of(text),
            Verdict.Confidence.LOW,
            text,
            List.of(line),
            text);
    var incident =
        new Incident(
            "i",
            text,
            Incident.Scope.JOB,
            List.of(text),
            null,
            Incident.State.OPEN,
            NOW,
            NOW,
            1,
            1,
            "n1",
            List.of(),
            true,
            verdict,
            text,
            null,
            List.of());
    return new Page(
        id,
        Page.Route.ON_CALL,
        NOW,
        incident,
        List.of("i"),
        null,
        Map.of(),
        new Page.Hurt(List.of("7", text), List.of("ada", text)),
        Page.FollowUp.NONE,
        null);
  }
}
