package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Fits advice to the kind of fabric that the logs show.
 *
 * @param ruledOut none where the logs show no kind, since any of them may then apply
 */
record PlatformAdvice(List<String> ruledOut) {
  private static final Pattern SENTENCE_GAP = Pattern.compile("(?<=\\.) ");
  private static final Map<String, Pattern> SIGNS =
      Map.of(
          "Slingshot", word("cxip?|cassini|slingshot"),
          "EFA", word("efa"),
          "InfiniBand", word("mlx[45]"),
          "Omni-Path", word("hfi1|psm2"));

  static PlatformAdvice shownBy(List<Event> events) {
    List<String> unseen =
        SIGNS.entrySet().stream()
            .filter(sign -> events.stream().noneMatch(event -> shows(event, sign.getValue())))
            .map(Map.Entry::getKey)
            .toList();
    return new PlatformAdvice(unseen.size() == SIGNS.size() ? List.of() : unseen);
  }

  /** The advice, less each sentence such as "On Slingshot, ..." that is for another fabric. */
  String applicable(String advice) {
    return SENTENCE_GAP
        .splitAsStream(advice)
        .filter(step -> ruledOut.stream().noneMatch(name -> step.startsWith("On " + name + ", ")))
        .collect(joining(" "));
  }

  private static boolean shows(Event event, Pattern sign) {
    return event.fabric() && sign.matcher(event.signature() + " " + event.message()).find();
  }

  private static Pattern word(String choices) {
    return Pattern.compile("(?i)(?<![a-z])(?:" + choices + ")(?![a-z])");
  }
}
