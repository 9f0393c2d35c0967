package io.fabwatch.console.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Viewer;
import io.fabwatch.core.health.DeliveryStatus;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether a page that is raised now reaches anyone, as far as is known.
 *
 * @param state a word or two
 * @param hint a few more
 * @param warnings sentences for what needs someone's attention
 */
record DeliverySummary(String state, String hint, Ui.Tone tone, List<String> warnings) {

  /**
   * The status travels through the sink, so its age says nothing while records are not {@code
   * flowing}.
   */
  static DeliverySummary of(@Nullable DeliveryStatus status, boolean flowing, Request request) {
    if (!flowing && (status == null || !status.isCurrent(request.now()))) {
      return new DeliverySummary("Unknown", "Records are not flowing", Ui.Tone.PLAIN, List.of());
    }
    if (status == null) {
      return new DeliverySummary(
          "Off", "No receiver is set, or no alerts role runs", Ui.Tone.WARN, List.of());
    }
    Viewer viewer = request.viewer();
    if (!status.isCurrent(request.now())) {
      return new DeliverySummary(
          "Stopped",
          "Nobody is being paged",
          Ui.Tone.BAD,
          List.of(
              "No process has been delivering pages since "
                  + viewer.clock(status.time())
                  + ". The alerts role has stopped, or no longer has a receiver."));
    }
    List<String> failures =
        status.receivers().stream()
            .flatMap(receiver -> failure(receiver, viewer).stream())
            .toList();
    if (!failures.isEmpty()) {
      return new DeliverySummary(
          "Failing",
          failures.size() + " of " + Words.count(status.receivers().size(), "receiver"),
          Ui.Tone.BAD,
          failures);
    }
    long onCall =
        status.receivers().stream().filter(DeliveryStatus.ReceiverStatus::takesPages).count();
    return onCall == 0
        ? new DeliverySummary("Off", "Only tickets have a receiver", Ui.Tone.WARN, List.of())
        : new DeliverySummary(
            "On",
            Words.count(onCall, "receiver") + ", and nothing overdue",
            Ui.Tone.PLAIN,
            List.of());
  }

  private static Optional<String> failure(DeliveryStatus.ReceiverStatus receiver, Viewer viewer) {
    return Optional.ofNullable(receiver.failure())
        .map(
            failure ->
                "The receiver "
                    + receiver.name()
                    + " has been failing since "
                    + viewer.clock(failure.since())
                    + " ("
                    + failure.cause()
                    + "), with "
                    + Words.count(receiver.pending(), "message")
                    + " waiting.");
  }

  DomContent stat() {
    return Ui.stat("Paging", text(state), hint, tone);
  }

  String sentence() {
    return "Paging is " + (state + ": " + hint + ".").toLowerCase(Locale.ROOT);
  }

  DomContent notes() {
    return each(warnings, warning -> Ui.note(Ui.Tone.BAD, warning));
  }
}
