package io.fabwatch.console.report;

import static io.fabwatch.console.report.IncidentText.row;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fabwatch.core.incident.Warning;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Findings for a terminal or a ticket. */
final class WarningText {
  private static final int LIMIT = 300;

  private WarningText() {}

  /**
   * Each slow finding, and then each harmless rule once, since every job of a site may print it.
   */
  static List<String> paragraphs(List<Warning> warnings) {
    return Stream.concat(
            warnings.stream().filter(Warning::slow).map(List::of),
            warnings.stream()
                .filter(warning -> !warning.slow())
                .collect(groupingBy(Warning::signature, LinkedHashMap::new, toList()))
                .values()
                .stream())
        .map(WarningText::paragraph)
        .toList();
  }

  private static String paragraph(List<Warning> alike) {
    Warning first = alike.get(0);
    StringJoiner text = new StringJoiner("\n");
    text.add((first.slow() ? "slow: " : "warning: ") + first.summary());
    row(text, "Job", requireNonNullElse(first.job(), ""));
    row(text, "Reporters", Texts.cut(first.nodes(), LIMIT));
    row(
        text,
        "Lines",
        first.count()
            + " x "
            + first.signature()
            + (first.file() == null ? "" : ", from " + first.file())
            + (first.line() == null ? "" : ":" + first.line()));
    row(text, "First", Texts.cut(first.message().lines().findFirst().orElse(""), LIMIT));
    if (alike.size() > 1) {
      row(text, "Also in", Words.count(alike.size() - 1, "other log"));
    }
    row(text, first.slow() ? "Next step" : "If needed", first.advice());
    return text.toString();
  }
}
