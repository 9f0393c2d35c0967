package io.fabwatch.core.verdict;

import static java.util.stream.Collectors.joining;

import io.fabwatch.core.event.Event;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Fits advice to the kind of fabric that the logs show.
 *
 * @param ruledOut none where the logs show no kind, since any of them may then apply
 */
record PlatformAdvice(List<String> ruledOut) {
  private static final Pattern SENTENCE_GAP = Pattern.compile("(?<=\\.) ");
  private static final Map<String, List<String>> SIGNS =
      Map.of(
          "Slingshot", List.of("cxi", "cxip", "cassini", "slingshot"),
          "EFA", List.of("efa"),
          "InfiniBand", List.of("mlx4", "mlx5"),
          "Omni-Path", List.of("hfi1", "psm2"));

  static PlatformAdvice shownBy(List<Event> events) {
    List<String> texts =
        events.stream()
            .filter(Event::fabric)
            .map(event -> (event.signature() + " " + event.message()).toLowerCase(Locale.ROOT))
            .toList();
    List<String> unseen =
        SIGNS.entrySet().stream()
            .filter(
                sign ->
                    sign.getValue().stream()
                        .noneMatch(word -> texts.stream().anyMatch(text -> hasWord(text, word))))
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

  /** A pattern for this took half of a large job's revision. */
  private static boolean hasWord(String text, String word) {
    for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      if (!isLetter(text, at - 1) && !isLetter(text, at + word.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLetter(String text, int at) {
    return at >= 0 && at < text.length() && text.charAt(at) >= 'a' && text.charAt(at) <= 'z';
  }
}
