package io.fabwatch.alerts.delivery;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.fabwatch.alerts.paging.Notification;
import io.fabwatch.core.action.Repairs;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.page.Page;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import io.fabwatch.schemas.json.PublicJson;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A notification for Slack and Mattermost. They escape differently, so all text that is not
 * fabwatch's own goes into one code block, without the characters that either obeys even there.
 */
public final class ChatMessage {
  private static final int LINE_LIMIT = 400;
  private static final int EVIDENCE_LINES = 3;
  private static final String FENCE = "```";
  private static final String ZERO_WIDTH_SPACE = "\u200b";

  /** What begins a mention, or makes an address of a word. */
  private static final Pattern TRIGGER = Pattern.compile("@|:(?=//)|\\.(?=\\p{L}{2})");

  private ChatMessage() {}

  public static ObjectNode of(Notification notification, Optional<String> link) {
    Incident incident = notification.page().incident();
    String headline =
        "Fabric incident "
            + Words.of(notification.status())
            + ": "
            + Words.of(incident.verdict().kind());
    String block =
        Stream.concat(followUp(notification.page()), lines(notification))
            .map(ChatMessage::inert)
            .collect(joining("\n"));
    return PublicJson.object()
        .put(
            "text",
            String.join("\n", headline, FENCE, block, FENCE) + link.map("\n"::concat).orElse(""))
        .put("unfurl_links", false);
  }

  private static Stream<String> lines(Notification notification) {
    Incident incident = notification.page().incident();
    Verdict verdict = incident.verdict();
    String place =
        "Cluster "
            + incident.cluster()
            + (incident.user() == null ? "" : ", user " + incident.user())
            + (incident.jobs().isEmpty() ? "" : ", job " + String.join(", ", incident.jobs()));
    Page.Resolution end = notification.resolution().orElse(null);
    if (notification.status() == Notification.Status.ACKNOWLEDGED) {
      return Stream.of(verdict.summary(), place);
    }
    if (end == null) {
      return Stream.of(
              Stream.of(verdict.summary(), place),
              hurt(notification.page()),
              Stream.of(verdict.advice(), ""),
              verdict.evidence().stream().limit(EVIDENCE_LINES).map(Verdict.Evidence::message))
          .flatMap(lines -> lines);
    }
    return end.cause() == Page.Cause.OVERTURNED || end.cause() == Page.Cause.MERGED
        ? Stream.of(end.reason(), place)
        : Stream.concat(
            Stream.of(end.reason(), verdict.summary(), place), hurt(notification.page()));
  }

  private static Stream<String> followUp(Page page) {
    return Stream.concat(
        Stream.ofNullable(page.followUp().acknowledgement())
            .map(
                action ->
                    "Acknowledged by "
                        + action.author()
                        + (action.text().isEmpty() ? "." : ": " + action.text())),
        Stream.ofNullable(page.followUp().failedRepair()).map(Repairs::didNotHold));
  }

  /** A single job and its user are named already. */
  private static Stream<String> hurt(Page page) {
    Page.Hurt hurt = page.hurt();
    if (hurt.jobs().size() < 2) {
      return Stream.empty();
    }
    return Stream.concat(list("Hurt ", "job", hurt.jobs()), list("Of ", "user", hurt.users()));
  }

  private static Stream<String> list(String lead, String noun, List<String> names) {
    return names.isEmpty()
        ? Stream.empty()
        : Stream.of(lead + Words.count(names.size(), noun) + ": " + String.join(", ", names));
  }

  private static String inert(String text) {
    String plain =
        Texts.cut(Texts.printable(text), LINE_LIMIT)
            .replace('`', '\'')
            .replace('<', '‹')
            .replace('>', '›');
    return TRIGGER.matcher(plain).replaceAll("$0" + ZERO_WIDTH_SPACE);
  }
}
