package io.fabwatch.console.html;

import static j2html.TagCreator.div;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.ol;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The lines that prove a verdict, as its cause, the cascade and the teardown. */
public record EvidenceTimeline(Viewer viewer) {
  public DomContent draw(List<Verdict.Evidence> evidence) {
    Instant first =
        evidence.stream()
            .map(Verdict.Evidence::time)
            .min(Comparator.naturalOrder())
            .orElse(Instant.EPOCH);
    ContainerTag<?> stages = ol().withClass("timeline");
    Set<Verdict.Role> roles = new TreeSet<>(Set.of(Verdict.Role.CAUSE));
    evidence.forEach(line -> roles.add(line.role()));
    for (Verdict.Role role : roles) {
      List<DomContent> lines =
          evidence.stream()
              .filter(line -> line.role() == role)
              .map(line -> line(line, first))
              .toList();
      stages.with(stage(role, lines));
    }
    return stages;
  }

  private static DomContent stage(Verdict.Role role, List<DomContent> lines) {
    if (role == Verdict.Role.CAUSE) {
      return lines.isEmpty()
          ? stage("Cause", "No line shows one", Ui.Tone.PLAIN, lines)
          : stage("Cause", "What went wrong", Ui.Tone.BAD, lines);
    }
    if (role == Verdict.Role.CASCADE) {
      return stage("Cascade", "The first error of each kind", Ui.Tone.WARN, lines);
    }
    return role == Verdict.Role.TEARDOWN
        ? stage("Teardown", "How the job ended", Ui.Tone.PLAIN, lines)
        : stage(Words.of(role), "From a newer fabwatch", Ui.Tone.PLAIN, lines);
  }

  private static DomContent stage(
      String name, String meaning, Ui.Tone tone, List<DomContent> lines) {
    return li(h3(text(name), Ui.muted(meaning))).withClass(Words.of(tone)).with(lines);
  }

  private DomContent line(Verdict.Evidence line, Instant first) {
    Duration later = Duration.between(first, line.time());
    return div(
        div(
                viewer.moment(line.time()),
                Ui.when(later.toSeconds() > 0, () -> span("+" + Viewer.length(later))),
                Ui.ifKnown(line.host(), viewer::node),
                Ui.ifKnown(
                    line.file(),
                    file ->
                        span(
                            Texts.printable(file)
                                + (line.line() == null ? "" : ":" + line.line()))))
            .withClass("row"),
        Ui.logText(line.message()));
  }
}
