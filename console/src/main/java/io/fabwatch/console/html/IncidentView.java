package io.fabwatch.console.html;

import static j2html.TagCreator.article;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.p;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import io.fabwatch.core.incident.Impact;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.job.Job;
import io.fabwatch.core.scheduler.Schedulers;
import io.fabwatch.core.text.Texts;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One incident, most urgent first: the verdict, what to do, and then the proof. */
public record IncidentView(Incident incident, Impact impact, Viewer viewer) {

  private static final Pattern DRAIN =
      Pattern.compile(
          Schedulers.ALL.stream()
              .map(each -> each.drainCommandPattern().pattern())
              .collect(Collectors.joining("|")));

  /** {@code notes} go under the verdict, and {@code more} under the timeline. */
  public DomContent draw(DomContent notes, DomContent more) {
    Verdict verdict = incident.verdict();
    return article(
            section(
                    div(
                            IncidentTable.badges(incident, viewer),
                            Ui.muted(incident.cluster() + " ·"),
                            viewer.moment(incident.start()),
                            Ui.muted(viewer.zone().getId()))
                        .withClass("row"),
                    h1(Texts.printable(verdict.summary())))
                .withClasses("card", "verdict", Words.of(IncidentTable.tone(incident))),
            notes,
            figures(),
            div(
                    div(
                            nextStep(verdict.advice()),
                            Ui.card(
                                "Timeline", new EvidenceTimeline(viewer).draw(verdict.evidence())),
                            more)
                        .withClass("stack"),
                    div(new NodeMap(viewer).draw(impact), details(), errors()).withClass("stack"))
                .withClass("split"))
        .withClass("stack");
  }

  /** A drain command is set apart, so that it can be copied alone. */
  private static DomContent nextStep(String advice) {
    Matcher drain = DRAIN.matcher(advice);
    DomContent copy = Ui.copyButton("Copy advice", advice);
    if (!drain.find()) {
      return Ui.cardWith("Next step", copy, p(Ui.prose(advice)));
    }
    return Ui.cardWith(
        "Next step",
        copy,
        p(Ui.prose(advice.substring(0, drain.start()))),
        div(Ui.logText(drain.group()), Ui.copyButton("Copy command", drain.group()))
            .withClass("command"),
        Ui.when(drain.end() < advice.length(), () -> p(Ui.prose(advice.substring(drain.end())))));
  }

  private DomContent figures() {
    Verdict verdict = incident.verdict();
    List<String> users =
        Stream.concat(Stream.of(incident.user()), impact.runs().stream().map(Job::user))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    Double hours = impact.nodeHours();
    return Ui.stats(
        Ui.stat(
            verdict.suspects().size() > 1 ? "Suspects" : "Suspect",
            verdict.suspects().isEmpty() ? text("None named") : suspects(1),
            verdict.suspects().isEmpty()
                ? "The evidence singles out nothing"
                : "Named by the evidence",
            Ui.Tone.PLAIN),
        Ui.stat(
            "Confidence",
            Words.of(verdict.confidence()),
            switch (verdict.confidence()) {
              case HIGH -> "System records confirm it";
              case MEDIUM -> "It rests on job output alone";
              case LOW -> "The evidence is thin";
            }),
        Ui.stat(
            incident.jobs().size() > 1 ? "Jobs" : "Job",
            incident.jobs().size() == 1
                ? viewer.job(incident.jobs().get(0))
                : text(
                    incident.jobs().isEmpty() ? "None known" : Ui.number(incident.jobs().size())),
            users.size() == 1
                ? "of " + Texts.printable(users.get(0))
                : users.isEmpty() ? "User unknown" : "of " + Words.count(users.size(), "user"),
            Ui.Tone.PLAIN),
        Ui.stat(
            "Reporting nodes",
            Ui.number(incident.nodeCount())
                + (incident.jobNodeCount() == null
                    ? ""
                    : " of " + Ui.number(incident.jobNodeCount())),
            incident.rankCount() == 0
                ? "No line names its rank"
                : Words.count(incident.rankCount(), "rank")),
        Ui.stat(
            "Node-hours at stake",
            hours == null
                ? "Unknown"
                : String.format(Locale.ROOT, hours < 100 ? "%.1f" : "%,.0f", hours),
            hours == null ? "No job record is known" : "Used up to the failure"));
  }

  private DomContent suspects(int most) {
    boolean nodes = !Impact.suspectNodes(incident).isEmpty();
    return Ui.few(
        incident.verdict().suspects(),
        most,
        name ->
            nodes ? viewer.node(name) : viewer.suspect(incident.verdict().kind().suspects(), name));
  }

  private DomContent details() {
    return Ui.cardWith(
        "Details",
        Ui.when(incident.nodeCount() > 0, () -> Ui.copyButton("Copy reporters", incident.nodes())),
        Ui.facts(
            Ui.fact("First error", viewer.moment(incident.start())),
            Ui.fact("Last error", viewer.moment(incident.end())),
            Ui.when(
                incident.verdict().suspects().size() > 1, () -> Ui.fact("Suspects", suspects(30))),
            Ui.when(
                incident.jobs().size() > 1,
                () -> Ui.fact("Jobs", Ui.few(incident.jobs(), 20, viewer::job))),
            Ui.when(
                incident.nodeCount() > 0,
                () -> Ui.fact("Reporters", Ui.hostlist(incident.nodes()))),
            Ui.when(
                !incident.burstRules().isEmpty(),
                () -> Ui.fact("Site rules", text(String.join(", ", incident.burstRules())))),
            Ui.fact("Id", span(incident.id()).withClass("mono"))));
  }

  private DomContent errors() {
    return Ui.card(
        "Errors",
        TopList.draw(
            incident.signatures().stream()
                .limit(12)
                .map(
                    each ->
                        new TopList.Entry(
                            each(
                                viewer.signature(each.signature()),
                                Ui.ifKnown(each.code(), code -> Ui.muted(" " + code))),
                            each.count()))
                .toList(),
            Ui.Tone.INFO));
  }
}
