package io.fabwatch.console.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.p;
import static j2html.TagCreator.summary;
import static j2html.TagCreator.text;

import io.fabwatch.console.html.Ui;
import io.fabwatch.console.html.Url;
import io.fabwatch.core.action.Action;
import io.fabwatch.core.incident.Incident;
import io.fabwatch.core.incident.Verdict;
import io.fabwatch.core.text.Words;
import j2html.tags.DomContent;
import java.util.Map;

/**
 * The forms on an incident's page, each behind its button. A refused one is open.
 *
 * @param incident with its correction, if it has one
 */
record ActionForms(Incident incident, FormState submitted) {
  DomContent draw() {
    Verdict verdict = incident.verdict();
    boolean repairable = verdict.kind().blamesEquipment() && !verdict.suspects().isEmpty();
    return div(
            folded(
                Action.Type.ACKNOWLEDGE,
                "Acknowledge",
                text("Receivers hear that you have taken it.")),
            folded(Action.Type.NOTE, "Add a note", text("A note cannot be changed or deleted.")),
            folded(
                Action.Type.CORRECT,
                "Correct the verdict",
                each(
                    text("History counts your correction, and the verdict stays beside it. "),
                    a("How often verdicts are corrected").withHref("/corrections"))),
            folded(
                Action.Type.RESOLVE,
                "Resolve",
                text("This resolves its page. New errors page again.")),
            a("Record a repair")
                .withHref(
                    Url.of("repairs")
                        .with("cluster", incident.cluster())
                        .with("component", repairable ? verdict.suspects().get(0) : null)
                        .toString())
                .withClass("button"))
        .withClass("row toolbar");
  }

  private DomContent folded(Action.Type type, String label, DomContent effect) {
    String word = Words.of(type);
    boolean refused = word.equals(submitted.get("action"));
    FormState state = refused ? submitted : blank();
    return details(
            summary(label).withClass("button"),
            form(
                    state.message(),
                    p(effect).withClass("muted"),
                    input().withType("hidden").withName("action").withValue(word),
                    Ui.when(type == Action.Type.CORRECT, () -> correction(state)),
                    type == Action.Type.NOTE
                        ? state.textField("Text", true)
                        : state.textField("Text, if any", false),
                    div(state.authorField(), button(label).withClass("primary"))
                        .withClass("fields"))
                .withMethod("post")
                .withAction(Url.of("incidents", incident.id()).toString())
                .withClass("card"))
        .withId(word)
        .attr("name", "action")
        .withCondOpen(refused);
  }

  private FormState blank() {
    Verdict verdict = incident.verdict();
    return new FormState(
        Map.of("kind", Words.of(verdict.kind()), "suspects", String.join(",", verdict.suspects())),
        submitted.user(),
        null);
  }

  private static DomContent correction(FormState state) {
    return div(
            Controls.field("Kind", state.choice("kind", Words.all(Verdict.Kind.class))),
            Controls.field(
                    "Suspects",
                    state.line("suspects").withPlaceholder("hosts, a switch, or SWITCH:PORT"))
                .withClass("field wide"))
        .withClass("fields");
  }
}
